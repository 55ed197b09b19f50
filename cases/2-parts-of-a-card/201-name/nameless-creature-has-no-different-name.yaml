format: 1
id: nameless-creature-has-no-different-name
title: A face-down Demon is not a fourth different name for Liliana's Contract, and a face-up one is
rules:
  2026-04: ["201.2b"]
examples: ["201.2b-1"]
players:
  - name: Alex
    hand: [Xenograft, Battering Craghorn]
    battlefield: [Liliana's Contract, Grizzly Bears, Hill Giant, Renegade Demon, 5 Island, 4 Mountain]
  - name: Bianca
steps:
  - {cast: Xenograft, by: Alex, pay: [5 Island]}
  - resolve: all
    choices:
      - {by: Alex, name: Demon}
branches:
  - name: face down
    steps:
      - {cast: Battering Craghorn, by: Alex, using: morph}
      - resolve: all
      - advance: {turn: Bianca, step: upkeep}
      - advance: {turn: Alex, step: upkeep}
      - expect: {game: {stack: 0, over: false}}
  - name: face up
    steps:
      - {cast: Battering Craghorn, by: Alex}
      - resolve: all
      - advance: {turn: Bianca, step: upkeep}
      - advance: {turn: Alex, step: upkeep}
      - resolve: all
      - expect: {players: {Alex: {status: won}}}
