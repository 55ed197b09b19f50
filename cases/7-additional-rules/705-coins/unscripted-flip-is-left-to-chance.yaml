format: 1
id: unscripted-flip-is-left-to-chance
title: A coin is flipped by chance, and the player has no say in the result
rules:
  2026-04: ["705.1"]
notes: >-
  The tokens come before the flip, so the expected values hold whichever way it goes.
players:
  - name: Alex
    battlefield: [3 Mountain]
    hand: [Molten Birth]
  - name: Bianca
steps:
  - {cast: Molten Birth, by: Alex}
  - resolve: all
  - expect: {game: {stack: 0}, count: [{token: Elemental, is: 2}]}
