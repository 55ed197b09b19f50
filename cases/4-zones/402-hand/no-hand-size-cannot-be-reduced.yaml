format: 1
id: no-hand-size-cannot-be-reduced
title: A player with no maximum hand size keeps everything, though a later effect reduces it
rules:
  2026-04: ["402.2"]
players:
  - {name: Alex, hand: [Inspired Idea, 5 Forest], battlefield: [Reliquary Tower, 3 Island]}
  - {name: Bianca}
steps:
  - {cast: Inspired Idea, by: Alex, pay: [3 Island]}
  - resolve: all
  - advance: {turn: Bianca, step: upkeep}
  - expect: {game: {turn: Bianca}, players: {Alex: {hand: 8}}}
