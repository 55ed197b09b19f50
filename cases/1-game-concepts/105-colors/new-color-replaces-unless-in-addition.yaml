format: 1
id: new-color-replaces-unless-in-addition
title: A new color replaces the old ones unless it is given in addition, and an effect can take all color away
rules:
  2026-04: ["105.3", "202.2f"]
players:
  - name: Alex
    hand: [Cerulean Wisps, Moonlace]
    battlefield: [Island, Indigo Faerie, Watchwolf]
  - name: Bianca
branches:
  - name: replaces
    steps:
      - {cast: Cerulean Wisps, by: Alex, targets: [Watchwolf]}
      - resolve: all
      - expect: {cards: {Watchwolf: {colors: [blue]}}}
  - name: in addition
    steps:
      - {activate: Indigo Faerie, by: Alex, targets: [Watchwolf]}
      - resolve: all
      - expect: {cards: {Watchwolf: {colors: [green, white, blue]}}}
  - name: colorless
    steps:
      - {cast: Moonlace, by: Alex, targets: [Watchwolf]}
      - resolve: all
      - expect: {cards: {Watchwolf: {colors: []}}}
