format: 1
id: any-roll-of-a-die-is-at-least-one
title: A die is rolled by chance, and whatever it shows is at least 1
rules:
  2026-04: ["706.1a"]
notes: >-
  Any result gives the Elves enough toughness to survive 1 damage.
players:
  - name: Alex
    battlefield: [Llanowar Elves, 2 Forest, Prodigal Pyromancer]
    hand: [Growth Spurt]
  - name: Bianca
steps:
  - {cast: Growth Spurt, by: Alex, targets: [Llanowar Elves]}
  - resolve: all
  - {activate: Prodigal Pyromancer, by: Alex, targets: [Llanowar Elves]}
  - resolve: all
  - expect: {cards: {Llanowar Elves: {zone: battlefield, damage: 1}}}
