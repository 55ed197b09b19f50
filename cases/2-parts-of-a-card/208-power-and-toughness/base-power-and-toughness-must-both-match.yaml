format: 1
id: base-power-and-toughness-must-both-match
title: A 2/1 does not have base power and toughness 2/2, and a 2/2 with a counter does
rules:
  2026-04: ["208.4b"]
players:
  - name: Alex
    battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}, Goblin Piker, 3 Mountain, Forest, Plains]
    hand: ["Duskana, the Rage Mother"]
  - name: Bianca
steps:
  - {cast: "Duskana, the Rage Mother", by: Alex}
  - resolve: all
  - expect: {players: {Alex: {hand: 1, library: 19}}}
