format: 1
id: read-ahead-may-start-at-the-first-chapter
title: A Saga with read ahead may start at chapter I
rules:
  2026-04: ["702.155b", "714.3b"]
players:
  - name: Alex
    hand: [The Elder Dragon War]
    battlefield: [4 Mountain]
  - name: Bianca
steps:
  - {cast: The Elder Dragon War, by: Alex}
  - {resolve: all, choices: [{by: Alex, number: 1}]}
  - expect:
      cards: {The Elder Dragon War: {counters: {lore: 1}}}
      players: {Bianca: {life: 18}}
