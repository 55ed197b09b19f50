format: 1
id: one-deathtouch-source-makes-damage-excess
title: Where one of two sources has deathtouch, all but 1 of their damage to a creature is excess
rules:
  2026-04: ["120.10", "120.4a"]
game: {turn: Bianca}
players:
  - name: Alex
    battlefield: [{card: "Aegar, the Freezing Flame", as: giant}, Deadly Recluse]
  - name: Bianca
    battlefield: [Colossal Dreadmaw]
steps:
  - {attack: {Colossal Dreadmaw: Alex}, by: Bianca}
  - {block: {giant: Colossal Dreadmaw, Deadly Recluse: Colossal Dreadmaw}, by: Alex}
  - {advance: end-combat, choices: [{by: Bianca, assign: {Deadly Recluse: 6}}]}
  - expect: {players: {Alex: {hand: 1}}}
