format: 1
id: sorin-then-mindslaver
title: Of two effects waiting for the same player's turn, the later works and the earlier is lost
rules:
  2024-02: ["720.1a"]
  2026-04: ["723.1a"]
examples: [homework-sorin-then-mindslaver]
notes: >-
  Carissa's Mindslaver overwrites Bianca's Sorin. Bianca does not get the following turn instead.
players:
  - name: Bianca
    battlefield: [{card: Sorin Markov, counters: {loyalty: 7}}]
  - {name: Carissa, battlefield: [Mindslaver, 4 Island]}
  - {name: Alex, hand: [Forest]}
steps:
  - activate: Sorin Markov
    by: Bianca
    ability: "-7"
    targets: [Alex]
  - resolve: all
  - advance: {turn: Carissa, step: main-1}
  - activate: Mindslaver
    by: Carissa
    targets: [Alex]
  - resolve: all
  - advance: {turn: Alex, step: main-1}
  - play: Forest
    by: Alex
    decided_by: Bianca
    refused: true
  - play: Forest
    by: Alex
    decided_by: Carissa
  - advance: {turn: Alex, step: upkeep}
  - expect:
      players:
        Alex: {decided_by: Alex}
      cards:
        Forest: {zone: battlefield}
