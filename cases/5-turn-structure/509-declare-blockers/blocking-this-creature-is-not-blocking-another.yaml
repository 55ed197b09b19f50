format: 1
id: blocking-this-creature-is-not-blocking-another
title: A creature that blocks another attacker is not a creature blocking Knight of Dusk
rules:
  2026-04: ["509.1g"]
players:
  - name: Alex
    battlefield: [Knight of Dusk, Hill Giant, 2 Swamp]
  - name: Bianca
    battlefield: [Grizzly Bears, Horned Turtle]
steps:
  - {attack: {Knight of Dusk: Bianca, Hill Giant: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Knight of Dusk, Horned Turtle: Hill Giant}, by: Bianca}
  - {activate: Knight of Dusk, by: Alex, targets: [Horned Turtle], refused: true}
  - {activate: Knight of Dusk, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: graveyard}}}
