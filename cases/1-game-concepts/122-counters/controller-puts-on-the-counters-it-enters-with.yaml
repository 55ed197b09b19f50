format: 1
id: controller-puts-on-the-counters-it-enters-with
title: A creature's controller puts on the counters it enters with, so their Vorinclex doubles them
rules:
  2026-04: ["122.6a"]
players:
  - name: Alex
    hand: [Star Pupil]
    battlefield: [Plains, "Vorinclex, Monstrous Raider"]
  - name: Bianca
steps:
  - {cast: Star Pupil, by: Alex}
  - resolve: all
  - expect: {cards: {Star Pupil: {counters: {+1/+1: 2}}}}
