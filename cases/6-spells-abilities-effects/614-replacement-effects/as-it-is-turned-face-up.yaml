format: 1
id: as-it-is-turned-face-up
title: Hooded Hydra gets its counters while it is turned face up, so it is never a 0/0
rules:
  2008-10: ["419.1e"]
  2026-04: ["614.1e"]
notes: >-
  If the counters came from a triggered ability, the Hydra would die before that ability resolved.
players:
  - name: Alex
    hand: [Hooded Hydra]
    battlefield: [8 Forest]
  - name: Bianca
steps:
  - cast: Hooded Hydra
    by: Alex
    using: morph
  - resolve: all
  - special: Hooded Hydra
    by: Alex
  - expect:
      game: {stack: 0}
      cards:
        Hooded Hydra: {zone: battlefield, face_down: false, counters: {+1/+1: 5}}
