format: 1
id: optional-trigger-is-decided-on-resolution
title: "A \"may\" trigger always goes on the stack, and its controller decides as it resolves"
rules:
  2026-04: ["603.5"]
players:
  - name: Alex
    hand: [Grizzly Bears]
    battlefield: [2 Forest, Auriok Champion]
  - name: Bianca
steps:
  - {cast: Grizzly Bears, by: Alex}
  - resolve: top
  - expect: {game: {stack: 1}}
branches:
  - name: taken
    steps:
      - {resolve: all, choices: [{by: Alex, accept: true}]}
      - expect: {players: {Alex: {life: 21}}}
  - name: declined
    steps:
      - {resolve: all, choices: [{by: Alex, accept: false}]}
      - expect: {players: {Alex: {life: 20}}}
