format: 1
id: base-size-ignores-counters
title: Duskana counts a 2/2 with a +1/+1 counter, and not a 1/1 with one
rules:
  2026-04: ["208.4b"]
players:
  - name: Alex
    hand: ["Duskana, the Rage Mother"]
    battlefield: [3 Mountain, Forest, Plains, {card: Grizzly Bears, counters: {+1/+1: 1}}, {card: Runeclaw Bear, counters: {+1/+1: 2}}, {card: Eager Cadet, counters: {+1/+1: 1}}]
  - name: Bianca
steps:
  - {cast: "Duskana, the Rage Mother", by: Alex}
  - resolve: all
  - expect: {players: {Alex: {hand: 2}}}
