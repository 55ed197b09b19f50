format: 1
id: playing-a-card-is-playing-a-land-or-casting-a-spell
title: Recycle draws a card both for a land that is played and for a spell that is cast
rules:
  2026-04: ["701.18b", "601.1a", "603.2"]
players:
  - name: Alex
    battlefield: [Recycle]
    hand: [Mountain, Shock]
  - name: Bianca
steps:
  - {play: Mountain, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {hand: 2}}}
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect: {players: {Alex: {hand: 2, library: 18}}}
