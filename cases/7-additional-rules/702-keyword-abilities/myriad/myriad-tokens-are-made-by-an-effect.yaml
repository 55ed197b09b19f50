format: 1
id: myriad-tokens-are-made-by-an-effect
title: Parallel Lives doubles the tokens of myriad
rules:
  2026-04: ["702.116a"]
players:
  - name: Alex
    battlefield: [Warchief Giant, Parallel Lives]
  - name: Bianca
  - name: Carissa
steps:
  - {attack: {Warchief Giant: Bianca}, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - advance: combat-damage
  - expect: {players: {Bianca: {life: 15}, Carissa: {life: 10}}}
