format: 1
id: spell-card-goes-on-the-stack-but-a-source-stays
title: A cast card moves to the stack, while an ability goes there without its source
rules:
  2026-04: ["405.1"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Prodigal Sorcerer, Mountain]
  - name: Bianca
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - {activate: Prodigal Sorcerer, by: Alex, targets: [Bianca]}
  - expect:
      game: {stack: 2}
      cards: {Shock: {zone: stack}, Prodigal Sorcerer: {zone: battlefield}}
      players: {Alex: {hand: 0}}
