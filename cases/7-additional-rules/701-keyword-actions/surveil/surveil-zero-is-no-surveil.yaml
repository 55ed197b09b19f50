format: 1
id: surveil-zero-is-no-surveil
title: Surveilling 0 triggers nothing
rules:
  2026-04: ["701.25c"]
players:
  - name: Alex
    battlefield: [{card: "Matoya, Archon Elder", as: matoya}, 5 Island]
    hand: [Cerebral Download]
  - name: Bianca
steps:
  - {cast: Cerebral Download, by: Alex}
  - resolve: top
  - expect:
      players: {Alex: {hand: 3}}
      game: {stack: 0}
