format: 1
id: detain-lasts-until-the-missing-turn
title: An effect lasting until a departed player's next turn ends when that turn would have begun
rules:
  2014-07: ["800.4i"]
  2026-04: ["800.4m"]
notes: >-
  Alex's turn would have come between Dana's and Bianca's. The Sorcerer is detained up to the end of
  Dana's turn and is free in Bianca's.
players:
  - {name: Alex, hand: [Azorius Arrester], battlefield: [2 Plains]}
  - name: Bianca
  - {name: Carissa, battlefield: [Prodigal Sorcerer]}
  - name: Dana
setup:
  - cast: Azorius Arrester
    by: Alex
  - resolve: all
  - activate: Prodigal Sorcerer
    by: Carissa
    targets: [Dana]
    refused: true
steps:
  - concede: Alex
  - activate: Prodigal Sorcerer
    by: Carissa
    targets: [Dana]
    refused: true
  - advance: {turn: Dana, step: end}
  - activate: Prodigal Sorcerer
    by: Carissa
    targets: [Dana]
    refused: true
  - advance: {turn: Bianca, step: upkeep}
  - activate: Prodigal Sorcerer
    by: Carissa
    targets: [Dana]
  - resolve: all
  - expect:
      players:
        Dana: {life: 19}
