format: 1
id: increases-come-before-reductions
title: A cost increase and a reduction cancel out even on a spell with no generic mana
rules:
  2026-04: ["601.2f"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain, Mocking Sprite, Thorn of Amethyst]
  - name: Bianca
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect: {players: {Bianca: {life: 18}}}
