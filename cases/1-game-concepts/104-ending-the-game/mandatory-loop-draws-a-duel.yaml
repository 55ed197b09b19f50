format: 1
id: mandatory-loop-draws-a-duel
title: A loop of mandatory actions draws a two-player game
rules:
  2026-04: ["104.4b"]
players:
  - {name: Alex, hand: [3 Oblivion Ring], battlefield: [9 Plains]}
  - name: Bianca
steps:
  - {cast: {card: Oblivion Ring, nth: 1}, by: Alex}
  - resolve: all
  - {cast: {card: Oblivion Ring, nth: 2}, by: Alex}
  - resolve: all
  - {cast: {card: Oblivion Ring, nth: 3}, by: Alex}
  - resolve: all
  - expect: {game: {over: true}, players: {Alex: {status: drew}, Bianca: {status: drew}}}
