format: 1
id: an-effect-foretells-a-card
title: A card that an effect makes foretold can be cast later for the cost that it was given
rules:
  2026-04: ["702.143d"]
players:
  - name: Alex
    battlefield: [5 Plains, Island]
    hand: [Ethereal Valkyrie, Serra Angel]
  - name: Bianca
steps:
  - {cast: Ethereal Valkyrie, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Serra Angel]}
  - advance: {turn: Alex, step: main-1}
  - {cast: Serra Angel, by: Alex, using: foretell, pay: [3 Alex's Plains]}
  - resolve: all
  - expect:
      cards: {Serra Angel: {zone: battlefield}}
