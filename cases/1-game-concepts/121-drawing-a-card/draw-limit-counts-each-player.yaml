format: 1
id: draw-limit-counts-each-player
title: One player's draw doesn't count against another's limit
rules:
  2026-04: ["121.2b"]
players:
  - {name: Alex, hand: [Reach Through Mists], battlefield: [Island]}
  - {name: Bianca, hand: [Reach Through Mists], battlefield: [Spirit of the Labyrinth, Island]}
steps:
  - {cast: Alex's Reach Through Mists, by: Alex}
  - resolve: all
  - {cast: Bianca's Reach Through Mists, by: Bianca}
  - resolve: all
  - expect: {players: {Alex: {library: 19}, Bianca: {library: 19}}}
