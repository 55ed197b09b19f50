format: 1
id: repeating-an-optional-action-is-no-draw
title: A game is not a draw because a player chooses to activate the same ability again and again to no effect
rules:
  2026-04: ["104.4b"]
players:
  - name: Alex
    battlefield: [Shuko, Grizzly Bears]
  - name: Bianca
steps:
  - {activate: Shuko, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - {activate: Shuko, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - {activate: Shuko, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - {activate: Shuko, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - {activate: Shuko, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - {activate: Shuko, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - {activate: Shuko, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - {activate: Shuko, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - {activate: Shuko, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - {activate: Shuko, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {game: {over: false}, cards: {Grizzly Bears: {power: 3}}}
