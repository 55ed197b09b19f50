format: 1
id: new-color-replaces-unless-in-addition
title: A new color replaces the old ones unless it is given in addition, and an effect can take all color away
rules:
  2026-04: ["105.3", "202.2f"]
players:
  - name: Alex
    hand: [Forest]
    battlefield: [3 Island, Fylamarid, Possessed Goat, Ancient Kavu, Watchwolf]
  - name: Bianca
branches:
  - name: replaces
    steps:
      - {activate: Fylamarid, by: Alex, targets: [Watchwolf]}
      - resolve: all
      - expect: {cards: {Watchwolf: {colors: [blue]}}}
  - name: in addition
    steps:
      - {activate: Possessed Goat, by: Alex, choices: [{by: Alex, pick: [Forest], if_asked: true}]}
      - resolve: all
      - expect: {cards: {Possessed Goat: {colors: [white, black]}}}
  - name: colorless
    steps:
      - {activate: Ancient Kavu, by: Alex}
      - resolve: all
      - expect: {cards: {Ancient Kavu: {colors: []}}}
