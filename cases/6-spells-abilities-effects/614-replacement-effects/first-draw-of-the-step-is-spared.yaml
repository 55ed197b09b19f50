format: 1
id: first-draw-of-the-step-is-spared
title: Notion Thief leaves an opponent the first draw of their draw step
rules:
  2026-04: ["614.11"]
game: {step: upkeep}
players:
  - {name: Alex, hand: [Divination], battlefield: [3 Island]}
  - {name: Bianca, battlefield: [Notion Thief]}
steps:
  - advance: main-1
  - {cast: Divination, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {hand: 1}, Bianca: {hand: 2}}}
