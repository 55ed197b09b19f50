format: 1
id: cards-outside-the-game-are-unaffected
title: Painter's Servant colours cards in the game but not one in the sideboard
rules:
  2026-04: ["400.11c"]
players:
  - name: Alex
    hand: [Painter's Servant, Shock]
    battlefield: [2 Plains]
    sideboard: [Lava Spike]
  - name: Bianca
steps:
  - {cast: Painter's Servant, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, color: blue}
  - expect:
      cards: {Shock: {colors: [red, blue]}, Lava Spike: {colors: [red]}}
