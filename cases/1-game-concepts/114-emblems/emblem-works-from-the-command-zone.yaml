format: 1
id: emblem-works-from-the-command-zone
title: Vivien's emblem boosts the creatures of the player who got it, even after Vivien has gone
rules:
  2026-04: ["114.4", "114.2", "114.1", "113.6p", "109.4c"]
players:
  - name: Alex
    battlefield: [{card: Vivien Reid, counters: {loyalty: 8}}, Grizzly Bears]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {activate: Vivien Reid, by: Alex, ability: "-8"}
  - resolve: all
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Vivien Reid: {zone: graveyard}, Grizzly Bears: {power: 4}, Hill Giant: {power: 3}}}
