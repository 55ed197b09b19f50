format: 1
id: paying-to-ignore-leonin-arbiter
title: Paying to ignore Leonin Arbiter is done in response without using the stack, and lets that player search
rules:
  2026-04: ["116.2d"]
players:
  - name: Alex
    hand: [Rampant Growth]
    battlefield: [4 Forest]
    library: [Mountain, Grizzly Bears]
  - name: Bianca
    battlefield: [Leonin Arbiter]
steps:
  - {cast: Rampant Growth, by: Alex}
branches:
  - name: pays
    steps:
      - {special: Leonin Arbiter, by: Alex}
      - expect: {game: {stack: 1}}
      - resolve: all
        choices:
          - {by: Alex, pick: [Mountain]}
      - expect: {cards: {Mountain: {zone: battlefield}}}
  - name: does not pay
    steps:
      - resolve: all
      - expect: {cards: {Mountain: {zone: library}}}
