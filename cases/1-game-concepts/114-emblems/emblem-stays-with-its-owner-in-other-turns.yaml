format: 1
id: emblem-stays-with-its-owner-in-other-turns
title: An emblem goes on working for its own player during an opponent's turn
rules:
  2026-04: ["114.2"]
players:
  - name: Alex
    battlefield: [{card: Vivien Reid, counters: {loyalty: 8}}, Grizzly Bears]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {activate: Vivien Reid, by: Alex, ability: "-8"}
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Grizzly Bears: {keywords: [vigilance, trample, indestructible]}, Hill Giant: {keywords: []}}}
