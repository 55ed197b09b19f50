format: 1
id: read-ahead-starts-later
title: A Saga with read ahead enters at the chosen chapter
rules:
  2026-04: ["714.3b"]
players:
  - name: Alex
    battlefield: [3 Forest]
    hand: [{card: The Weatherseed Treaty, as: saga}]
  - name: Bianca
steps:
  - {cast: saga, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, number: 2}
  - expect:
      cards: {saga: {counters: {lore: 2}}}
      count: [{token: Saproling, is: 1}]
