format: 1
id: draw-limit-stops-later-draws
title: A player who may draw only one card a turn gets one from Divination and no more later
rules:
  2026-04: ["121.2b"]
players:
  - {name: Alex, hand: [Divination, Reach Through Mists], battlefield: [4 Island]}
  - {name: Bianca, battlefield: [Spirit of the Labyrinth]}
steps:
  - {cast: Divination, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {library: 19}}}
  - {cast: Reach Through Mists, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {library: 19}}}
