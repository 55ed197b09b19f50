format: 1
id: entering-with-counters-is-putting-them-on
title: Hardened Scales adds to the counters that a creature enters with
rules:
  2026-04: ["122.6"]
players:
  - name: Alex
    hand: [Triskelion]
    battlefield: [6 Plains, Hardened Scales]
  - name: Bianca
steps:
  - {cast: Triskelion, by: Alex}
  - resolve: all
  - expect: {cards: {Triskelion: {counters: {+1/+1: 4}}}}
