format: 1
id: counters-are-last-known-on-death-by-damage
title: A creature that dies of damage as its counters cancel out is last known with both kinds, so undying does not trigger
rules:
  2026-04: ["704.8"]
players:
  - name: Alex
    battlefield: [Mountain]
    hand: [Scar]
  - name: Bianca
    battlefield: [{card: Young Wolf, damage: 1, counters: {+1/+1: 1}}]
steps:
  - {cast: Scar, by: Alex, targets: [Young Wolf]}
  - resolve: all
  - expect: {cards: {Young Wolf: {zone: graveyard}}}
