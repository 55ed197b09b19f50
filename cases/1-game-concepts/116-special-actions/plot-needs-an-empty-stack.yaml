format: 1
id: plot-needs-an-empty-stack
title: A card can be plotted only while the stack is empty, and plotting does not use the stack
rules:
  2026-04: ["116.2k"]
players:
  - name: Alex
    hand: [Djinn of Fool's Fall, Shock]
    battlefield: [4 Island, Mountain]
  - name: Bianca
steps:
  - {cast: Shock, by: Alex, targets: [Bianca], pay: [1 Mountain]}
  - {special: Djinn of Fool's Fall, by: Alex, using: plot, refused: true}
  - resolve: all
  - {special: Djinn of Fool's Fall, by: Alex, using: plot}
  - expect: {game: {stack: 0}, cards: {Djinn of Fool's Fall: {zone: exile}}}
