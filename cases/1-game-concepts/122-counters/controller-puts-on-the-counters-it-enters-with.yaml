format: 1
id: controller-puts-on-the-counters-it-enters-with
title: A creature's controller puts on the counters it enters with, so their Doc Samson adds one
rules:
  2026-04: ["122.6a"]
players:
  - name: Alex
    hand: [Triskelion]
    battlefield: [6 Plains, "Doc Samson, Super Psychiatrist"]
  - name: Bianca
steps:
  - {cast: Triskelion, by: Alex, pay: [6 Plains]}
  - resolve: all
  - expect: {cards: {Triskelion: {counters: {+1/+1: 4}}}}
