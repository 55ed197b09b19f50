format: 1
id: sorcery-is-cast-from-hand-onto-the-stack
title: A sorcery waits on the stack before it does anything, and cannot be cast again from the graveyard
rules:
  2008-10: ["212.7a"]
  2026-04: ["307.1"]
players:
  - name: Alex
    hand: [Lava Spike]
    battlefield: [2 Mountain]
  - name: Bianca
steps:
  - cast: Lava Spike
    by: Alex
    targets: [Bianca]
  - expect:
      players:
        Bianca: {life: 20}
      cards:
        Lava Spike: {zone: stack}
  - resolve: all
  - expect:
      players:
        Bianca: {life: 17}
  - cast: Lava Spike
    by: Alex
    targets: [Bianca]
    refused: true
