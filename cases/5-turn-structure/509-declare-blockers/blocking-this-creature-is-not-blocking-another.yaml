format: 1
id: blocking-this-creature-is-not-blocking-another
title: A creature that blocks another attacker is not a creature blocking Battle-Scarred Goblin
rules:
  2026-04: ["509.1g"]
players:
  - name: Alex
    battlefield: [Battle-Scarred Goblin, Hill Giant]
  - name: Bianca
    battlefield: [Grizzly Bears, Horned Turtle]
steps:
  - {attack: {Battle-Scarred Goblin: Bianca, Hill Giant: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Battle-Scarred Goblin, Horned Turtle: Hill Giant}, by: Bianca}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {damage: 1}, Horned Turtle: {damage: 0}}}
