format: 1
id: each-extra-turn-keeps-its-own-rider
title: Of two extra turns the later one comes first, and what an effect says of "that turn" stays with its own
rules:
  2026-04: ["500.7"]
players:
  - name: Alex
    battlefield: [5 Island, 2 Mountain]
    hand: [Time Warp, Final Fortune]
  - name: Bianca
steps:
  - {cast: Time Warp, by: Alex, targets: [Alex], pay: [5 Island]}
  - resolve: all
  - {cast: Final Fortune, by: Alex}
  - resolve: all
  - advance: {turn: next, step: end}
  - resolve: all
  - expect: {players: {Alex: {status: lost}}}
