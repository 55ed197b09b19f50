format: 1
id: signet-pays-a-cost-during-resolution
title: A mana ability that itself costs mana can be used to pay for Mana Leak
rules:
  2026-04: ["118.2", "605.3a"]
players:
  - name: Alex
    battlefield: [Mountain, 2 Island, Azorius Signet]
    hand: [Shock]
  - name: Bianca
    battlefield: [2 Island]
    hand: [Mana Leak]
steps:
  - {cast: Shock, by: Alex, targets: [Bianca], pay: [Mountain]}
  - {cast: Mana Leak, by: Bianca, targets: [Shock]}
  - {resolve: all, choices: [{by: Alex, accept: true, pay: [2 Alex's Island, Azorius Signet]}]}
  - expect: {players: {Bianca: {life: 18}}}
