format: 1
id: activated-ability-targets
title: Prodigal Sorcerer's ability takes its target on activation and can't be aimed at a creature with shroud
rules:
  2026-04: ["115.1c"]
players:
  - name: Alex
    battlefield: [Prodigal Sorcerer]
  - name: Bianca
    battlefield: [Elvish Lookout, Llanowar Elves]
steps:
  - {activate: Prodigal Sorcerer, by: Alex, targets: [Elvish Lookout], refused: true}
  - {activate: Prodigal Sorcerer, by: Alex, targets: [Llanowar Elves]}
  - resolve: all
  - expect: {cards: {Llanowar Elves: {zone: graveyard}}}
