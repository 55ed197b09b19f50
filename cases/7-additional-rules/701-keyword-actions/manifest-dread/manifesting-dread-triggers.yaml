format: 1
id: manifesting-dread-triggers
title: Paranormal Analyst takes the card that manifest dread put into the graveyard
rules:
  2026-04: ["701.62b"]
players:
  - name: Alex
    hand: [Manifest Dread]
    battlefield: [Paranormal Analyst, 2 Forest]
    library: [Hill Giant, Shock, Island]
  - {name: Bianca}
steps:
  - {cast: Manifest Dread, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Hill Giant]}], shows: []}
  - expect: {players: {Alex: {hand: [Shock], library: [Island]}}, cards: {Hill Giant: {face_down: true}}}
