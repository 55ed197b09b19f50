format: 1
id: opponent-is-the-other-player
title: With two players, each can target only the other as an opponent
rules:
  2010-07: ["102.2"]
  2026-04: ["102.2"]
players:
  - name: Alex
    battlefield: [Sorin Markov]
  - name: Bianca
    hand: [Bribery]
    battlefield: [5 Island]
steps:
  - activate: Sorin Markov
    by: Alex
    ability: "-3"
    targets: [Alex]
    refused: true
  - activate: Sorin Markov
    by: Alex
    ability: "-3"
    targets: [Bianca]
  - advance: {turn: Bianca, step: main-1}
  - cast: Bribery
    by: Bianca
    targets: [Bianca]
    refused: true
  - cast: Bribery
    by: Bianca
    targets: [Alex]
  - expect:
      players:
        Alex: {life: 20}
        Bianca: {life: 10}
