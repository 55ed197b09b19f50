format: 1
id: artifact-mana-pays-a-cost-during-resolution
title: A player who has no untapped land can pay for Mana Leak with an artifact's mana
rules:
  2026-04: ["118.2", "605.3a"]
players:
  - name: Alex
    battlefield: [Mountain, Thran Dynamo]
    hand: [Shock]
  - name: Bianca
    battlefield: [2 Island]
    hand: [Mana Leak]
steps:
  - {cast: Shock, by: Alex, targets: [Bianca], pay: [Mountain]}
  - {cast: Mana Leak, by: Bianca, targets: [Shock]}
  - {resolve: all, choices: [{by: Alex, accept: true, pay: [Thran Dynamo]}]}
  - expect: {players: {Bianca: {life: 18}}}
