format: 1
id: artifact-mana-pays-a-cost-during-resolution
title: A player who has no untapped land can pay for Spell Pierce with an artifact's mana
rules:
  2026-04: ["118.2", "605.3a"]
players:
  - name: Alex
    battlefield: [Mountain, Sol Ring]
    hand: [Shock]
  - name: Bianca
    battlefield: [Island]
    hand: [Spell Pierce]
steps:
  - {cast: Shock, by: Alex, targets: [Bianca], pay: [Mountain]}
  - {cast: Spell Pierce, by: Bianca, targets: [Shock]}
  - {resolve: all, choices: [{by: Alex, accept: true, pay: [Sol Ring]}]}
  - expect: {players: {Bianca: {life: 18}}}
