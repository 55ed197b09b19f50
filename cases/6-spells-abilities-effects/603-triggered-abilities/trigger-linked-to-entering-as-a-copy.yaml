format: 1
id: trigger-linked-to-entering-as-a-copy
title: Wall of Stolen Identity taps the creature that it enters as a copy of
rules:
  2026-04: ["603.11"]
players:
  - name: Alex
    battlefield: [4 Island]
    hand: [Wall of Stolen Identity]
  - name: Bianca
    battlefield: [Hill Giant, Grizzly Bears]
steps:
  - {cast: Wall of Stolen Identity, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Hill Giant]}]}
  - expect: {cards: {Hill Giant: {tapped: true}, Grizzly Bears: {tapped: false}, Wall of Stolen Identity: {power: 3}}}
