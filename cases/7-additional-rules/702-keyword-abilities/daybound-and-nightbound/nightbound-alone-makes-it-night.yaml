format: 1
id: nightbound-alone-makes-it-night
title: If it is neither day nor night, a permanent with nightbound makes it night
rules:
  2026-04: ["702.145g"]
players:
  - name: Alex
    hand: [Forest]
    battlefield: [{card: Tavern Ruffian, transformed: true}]
  - name: Bianca
steps:
  - {play: Forest, by: Alex}
  - expect: {game: {daytime: night}, cards: {Tavern Ruffian: {power: 6}, Forest: {zone: battlefield}}}
