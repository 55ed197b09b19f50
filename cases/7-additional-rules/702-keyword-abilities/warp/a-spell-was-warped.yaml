format: 1
id: a-spell-was-warped
title: Casting for the warp cost counts as warping a spell this turn
rules:
  2026-04: ["702.185c"]
players:
  - name: Alex
    battlefield: [5 Mountain]
    hand: [{card: Red Tiger Mechan, as: cat}, Plasma Bolt]
  - name: Bianca
branches:
  - name: warped
    steps:
      - {cast: cat, by: Alex, using: warp}
      - resolve: all
      - {cast: Plasma Bolt, by: Alex, targets: [Bianca]}
      - resolve: all
      - expect:
          players: {Bianca: {life: 17}}
  - name: cast
    steps:
      - {cast: cat, by: Alex}
      - resolve: all
      - {cast: Plasma Bolt, by: Alex, targets: [Bianca]}
      - resolve: all
      - expect:
          players: {Bianca: {life: 18}}
