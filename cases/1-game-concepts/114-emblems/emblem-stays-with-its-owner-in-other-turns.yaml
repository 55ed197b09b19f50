format: 1
id: emblem-stays-with-its-owner-in-other-turns
title: An emblem goes on working for its own player during an opponent's turn
rules:
  2026-04: ["114.2"]
players:
  - name: Alex
    battlefield: [{card: "Elspeth, Knight-Errant", as: elspeth, counters: {loyalty: 8}}, Grizzly Bears]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {activate: elspeth, by: Alex, ability: "-8"}
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Grizzly Bears: {keywords: [indestructible]}, Hill Giant: {keywords: []}}}
