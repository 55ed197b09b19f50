format: 1
id: counters-are-last-known-on-death-by-damage
title: A creature that dies of damage as its counters cancel out is last known with both kinds, so undying does not trigger
rules:
  2026-04: ["704.8"]
players:
  - name: Alex
    battlefield: [2 Mountain]
    hand: [Puncture Bolt]
  - name: Bianca
    battlefield: [{card: Young Wolf, counters: {+1/+1: 1}}]
steps:
  - {cast: Puncture Bolt, by: Alex, targets: [Young Wolf]}
  - resolve: all
  - expect: {cards: {Young Wolf: {zone: graveyard}}}
