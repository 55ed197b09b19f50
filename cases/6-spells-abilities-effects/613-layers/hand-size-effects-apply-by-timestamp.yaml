format: 1
id: hand-size-effects-apply-by-timestamp
title: "Of Spellbook and Null Profusion, the later one sets the maximum hand size"
rules:
  2026-04: ["613.11"]
game: {step: end}
players:
  - name: Alex
    hand: [4 Forest]
    battlefield: [Spellbook, Null Profusion]
  - name: Bianca
    hand: [4 Island]
    battlefield: [Null Profusion, Spellbook]
steps:
  - {advance: {turn: Bianca, step: upkeep}, choices: [{by: Alex, pick: [2 Forest], if_asked: true}]}
  - expect: {players: {Alex: {hand: 2}}}
  - advance: {turn: Alex, step: upkeep}
  - expect: {players: {Bianca: {hand: 4}}}
