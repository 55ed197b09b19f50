format: 1
id: shuffling-one-card-triggers
title: Shuffling a library of one card triggers Cosi's Trickster
rules:
  2026-04: ["701.24e"]
players:
  - name: Alex
    battlefield: [2 Forest]
    hand: [Rampant Growth]
    library: [Island, Grizzly Bears]
  - name: Bianca
    battlefield: [Cosi's Trickster]
steps:
  - {cast: Rampant Growth, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Island]}
      - {by: Bianca, accept: true}
  - expect:
      cards: {Cosi's Trickster: {counters: {"+1/+1": 1}}}
