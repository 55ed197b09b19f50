format: 1
id: color-choice-is-one-of-five
title: A player who chooses a color has exactly the five colors to choose from
rules:
  2026-04: ["105.4", "105.1"]
players:
  - name: Alex
    hand: [Alloy Golem]
    battlefield: [6 Plains]
  - name: Bianca
steps:
  - {cast: Alloy Golem, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, color: red, offered: [white, blue, black, red, green]}
  - expect: {cards: {Alloy Golem: {zone: battlefield, colors: [red]}}}
