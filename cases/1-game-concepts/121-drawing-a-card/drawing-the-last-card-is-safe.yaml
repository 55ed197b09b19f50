format: 1
id: drawing-the-last-card-is-safe
title: A player who draws exactly their last card doesn't lose
rules:
  2026-04: ["121.4"]
players:
  - {name: Alex, hand: [Divination], battlefield: [3 Island], library: [Shock, Fog]}
  - {name: Bianca}
steps:
  - {cast: Divination, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {library: 0, status: playing}}}
