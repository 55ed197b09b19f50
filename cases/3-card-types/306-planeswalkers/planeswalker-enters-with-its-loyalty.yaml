format: 1
id: planeswalker-enters-with-its-loyalty
title: A planeswalker has its printed number of counters as it enters, whether or not it was cast
rules:
  2008-10: ["212.9d"]
  2026-04: ["306.5b"]
notes: >-
  The counters come from a replacement effect, so no ability goes on the stack to add them.
players:
  - name: Alex
    hand: [Jace Beleren, Obzedat's Aid]
    battlefield: [3 Island, Plains, Swamp]
    graveyard: [Sorin Markov]
  - name: Bianca
branches:
  - name: cast
    steps:
      - cast: Jace Beleren
        by: Alex
      - resolve: top
      - expect:
          game: {stack: 0}
          cards:
            Jace Beleren: {zone: battlefield, counters: {loyalty: 3}}
  - name: returned
    steps:
      - cast: Obzedat's Aid
        by: Alex
        targets: [Sorin Markov]
      - resolve: top
      - expect:
          game: {stack: 0}
          cards:
            Sorin Markov: {zone: battlefield, counters: {loyalty: 4}}
