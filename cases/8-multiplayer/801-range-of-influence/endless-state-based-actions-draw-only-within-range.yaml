format: 1
id: endless-state-based-actions-draw-only-within-range
title: Under a limited range, a loop of state-based actions is a draw only for those in range of it
rules:
  2026-04: ["801.16", "104.4b"]
game: {range: 1}
players:
  - name: Alex
    battlefield: [{card: Lich's Mirror, owner: Bianca}, Mountain]
    hand: [Shock]
    library: []
    life: 2
  - name: Bianca
  - name: Carissa
  - name: Dan
  - name: Erin
steps:
  - {cast: Shock, by: Alex, targets: [Alex]}
  - resolve: all
  - expect: {game: {over: false}, players: {Alex: {status: drew}, Carissa: {status: playing}, Dan: {status: playing}}}
