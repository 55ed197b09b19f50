format: 1
id: blockers-take-damage-in-the-announced-order
title: The attacking player orders the blockers, and the first must be assigned lethal damage before the second gets any
rules:
  2024-02: ["509.2", "510.1c"]
players:
  - name: Alex
    battlefield: [Grizzly Bears]
  - name: Bianca
    battlefield: [Llanowar Elves, Wall of Wood]
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - block: {Llanowar Elves: Grizzly Bears, Wall of Wood: Grizzly Bears}
    by: Bianca
    choices: [{by: Alex, order: [Wall of Wood, Llanowar Elves]}]
  - {advance: end-combat, choices: [{by: Alex, assign: {Wall of Wood: 2}, if_asked: true}]}
  - expect: {cards: {Wall of Wood: {damage: 2}, Llanowar Elves: {zone: battlefield}}}
