format: 1
id: endless-state-based-actions-draw
title: State-based actions that repeat for ever are a draw
rules:
  2026-04: ["104.4b"]
players:
  - {name: Alex, battlefield: [{card: Lich's Mirror, owner: Bianca}], library: [], life: 2}
  - {name: Bianca, hand: [Shock], battlefield: [Mountain]}
steps:
  - {cast: Shock, by: Bianca, targets: [Alex]}
  - resolve: all
  - expect: {game: {over: true}, players: {Alex: {status: drew}}}
