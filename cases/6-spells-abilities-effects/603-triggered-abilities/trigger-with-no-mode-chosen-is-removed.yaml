format: 1
id: trigger-with-no-mode-chosen-is-removed
title: A trigger that says to choose up to one mode leaves the stack if none is chosen
rules:
  2026-04: ["603.3c", "603.3d"]
players:
  - name: Alex
    battlefield: [4 Forest]
    hand: [Sawblade Slinger]
  - name: Bianca
    battlefield: [Bonesplitter]
steps:
  - {cast: Sawblade Slinger, by: Alex}
  - {resolve: top, choices: [{by: Alex, mode: []}]}
  - expect: {game: {stack: 0}, cards: {Sawblade Slinger: {zone: battlefield}}}
