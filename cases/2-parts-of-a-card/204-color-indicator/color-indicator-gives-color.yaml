format: 1
id: color-indicator-gives-color
title: Cards with no mana cost have the color of their color indicator
rules:
  2026-04: ["204.2", "202.2e", "107.13"]
players:
  - name: Alex
    battlefield: [Dryad Arbor]
    graveyard: [Ancestral Vision]
  - name: Bianca
steps:
  - expect: {cards: {Dryad Arbor: {colors: [green]}, Ancestral Vision: {colors: [blue]}}}
