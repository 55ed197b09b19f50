format: 1
id: every-x-on-a-spell-is-the-same
title: Both X symbols in a cost are paid at the one value, which is also the X of the text
rules:
  2026-04: ["107.3i"]
players:
  - name: Alex
    hand: [Chalice of the Void]
    battlefield: [5 Island]
  - name: Bianca
steps:
  - {cast: Chalice of the Void, by: Alex, x: 3, refused: true}
  - {cast: Chalice of the Void, by: Alex, x: 2}
  - resolve: all
  - expect:
      cards: {Chalice of the Void: {counters: {charge: 2}}}
      count: [{name: Island, tapped: true, is: 4}]
