format: 1
id: read-ahead-skips-the-earlier-chapters
title: A Saga that starts at its last chapter triggers only that one, and stays until it has resolved
rules:
  2026-04: ["702.155a", "714.4"]
players:
  - name: Alex
    hand: [The Elder Dragon War, Shock]
    battlefield: [5 Mountain]
  - name: Bianca
steps:
  - {cast: The Elder Dragon War, by: Alex}
  - {resolve: top, choices: [{by: Alex, number: 3}]}
  - {cast: Shock, by: Alex, targets: [Alex]}
  - resolve: top
  - expect: {game: {stack: 1}, cards: {The Elder Dragon War: {zone: battlefield}}}
  - resolve: all
  - expect: {players: {Bianca: {life: 20}}, cards: {The Elder Dragon War: {zone: graveyard}}, count: [{token: Dragon, is: 1}]}
