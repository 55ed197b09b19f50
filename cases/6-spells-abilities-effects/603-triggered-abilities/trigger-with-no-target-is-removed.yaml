format: 1
id: trigger-with-no-target-is-removed
title: A trigger that has no legal target does not stay on the stack
rules:
  2026-04: ["603.3d"]
players:
  - name: Alex
    hand: [Aven Cloudchaser]
    battlefield: [4 Plains]
  - name: Bianca
steps:
  - {cast: Aven Cloudchaser, by: Alex}
  - resolve: top
  - expect: {game: {stack: 0}, cards: {Aven Cloudchaser: {zone: battlefield}}}
