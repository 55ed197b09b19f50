format: 1
id: blocker-that-stops-being-a-creature-leaves-combat
title: A blocker that stops being a creature is removed from combat, and the attacker assigns it no damage
rules:
  2026-04: ["506.4"]
players:
  - name: Alex
    battlefield: [Hill Giant, 3 Island]
    hand: [Sugar Coat]
  - name: Bianca
    battlefield: [Grizzly Bears, Horned Turtle]
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Hill Giant, Horned Turtle: Hill Giant}, by: Bianca}
  - {cast: Sugar Coat, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {blocking: false}}}
  - advance: end-combat
  - expect: {cards: {Horned Turtle: {damage: 3}, Hill Giant: {damage: 1}}}
