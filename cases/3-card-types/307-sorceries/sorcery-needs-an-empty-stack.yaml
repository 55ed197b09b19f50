format: 1
id: sorcery-needs-an-empty-stack
title: A sorcery cannot be cast while a spell is waiting to resolve
rules:
  2008-10: ["212.7a"]
  2026-04: ["307.1"]
players:
  - name: Alex
    hand: [Shock, Lava Spike]
    battlefield: [2 Mountain]
  - name: Bianca
steps:
  - cast: Shock
    by: Alex
    targets: [Bianca]
  - cast: Lava Spike
    by: Alex
    targets: [Bianca]
    refused: true
  - resolve: all
  - cast: Lava Spike
    by: Alex
    targets: [Bianca]
  - expect:
      game: {stack: [Lava Spike]}
