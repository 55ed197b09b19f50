format: 1
id: entering-with-counters-is-putting-them-on
title: Hardened Scales adds to the counters that a creature enters with
rules:
  2026-04: ["122.6"]
players:
  - name: Alex
    hand: [Star Pupil]
    battlefield: [Plains, Hardened Scales]
  - name: Bianca
steps:
  - {cast: Star Pupil, by: Alex}
  - resolve: all
  - expect: {cards: {Star Pupil: {counters: {+1/+1: 2}}}}
