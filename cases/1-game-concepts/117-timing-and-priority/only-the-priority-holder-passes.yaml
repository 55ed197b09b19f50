format: 1
id: only-the-priority-holder-passes
title: A player who does not have priority can't pass it
rules:
  2026-04: ["117.3d", "117.1"]
players:
  - name: Alex
  - name: Bianca
steps:
  - {pass: Bianca, refused: true}
  - pass: Alex
  - expect: {game: {priority: Bianca}}
