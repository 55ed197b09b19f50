format: 1
id: halves-are-rounded-as-told
title: Half of an odd number is rounded up or down as the card says
rules:
  2026-04: ["107.1a", "107.1"]
players:
  - name: Alex
    life: 15
    hand: [Cruel Bargain, Singularity Rupture]
    battlefield: [5 Swamp, Island]
  - name: Bianca
    library: [5 Forest]
branches:
  - name: up
    steps:
      - {cast: Cruel Bargain, by: Alex}
      - resolve: all
      - expect: {players: {Alex: {life: 7}}}
  - name: down
    steps:
      - {cast: Singularity Rupture, by: Alex, targets: [Bianca]}
      - resolve: all
      - expect: {players: {Bianca: {library: 3, graveyard: 2}}}
