format: 1
id: last-known-counters-are-from-before-the-check
title: Young Wolf that dies with both kinds of counter does not return
rules:
  2026-04: ["704.8"]
examples: ["704.8-1"]
players:
  - name: Alex
    hand: [Skinrender]
    battlefield: [4 Swamp]
  - name: Bianca
    battlefield: [{card: Young Wolf, counters: {+1/+1: 1}}]
steps:
  - {cast: Skinrender, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Young Wolf]}]}
  - expect: {cards: {Young Wolf: {zone: graveyard}}}
