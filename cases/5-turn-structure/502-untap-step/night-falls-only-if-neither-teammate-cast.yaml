format: 1
id: night-falls-only-if-neither-teammate-cast
title: In Two-Headed Giant a spell from either teammate keeps it day
rules:
  2026-04: ["502.2a"]
game: {variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Dan]], daytime: day}
players:
  - name: Alex
  - name: Bianca
    hand: [Ornithopter]
  - name: Carissa
  - name: Dan
branches:
  - name: no-spell
    steps:
      - advance: {turn: Carissa, step: upkeep}
      - expect:
          game: {daytime: night}
  - name: teammate-casts
    steps:
      - {cast: Ornithopter, by: Bianca, shows: []}
      - resolve: all
      - advance: {turn: Carissa, step: upkeep}
      - expect:
          game: {daytime: day}
