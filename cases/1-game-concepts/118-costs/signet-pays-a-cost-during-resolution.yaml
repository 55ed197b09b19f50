format: 1
id: signet-pays-a-cost-during-resolution
title: A mana ability that itself costs mana can be used to pay for Spell Pierce
rules:
  2026-04: ["118.2", "605.3a"]
players:
  - name: Alex
    battlefield: [Mountain, Island, Dimir Signet]
    hand: [Shock]
  - name: Bianca
    battlefield: [Island]
    hand: [Spell Pierce]
steps:
  - {cast: Shock, by: Alex, targets: [Bianca], pay: [Mountain]}
  - {cast: Spell Pierce, by: Bianca, targets: [Shock]}
  - {resolve: all, choices: [{by: Alex, accept: true, pay: [Alex's Island, Dimir Signet]}]}
  - expect: {players: {Bianca: {life: 18}}}
