format: 1
id: generic-alternative-of-a-hybrid-costs-two
title: A symbol such as {2/R} that is not paid with its colour costs two mana, and not one
rules:
  2026-04: ["107.4e", "601.2f"]
players:
  - name: Alex
    battlefield: [2 Mountain, 2 Island]
    hand: [Flame Javelin]
  - name: Bianca
steps:
  - {cast: Flame Javelin, by: Alex, targets: [Bianca], pay: [2 Mountain, 1 Island], refused: true}
  - {cast: Flame Javelin, by: Alex, targets: [Bianca], pay: [2 Mountain, 2 Island]}
  - expect: {cards: {Flame Javelin: {zone: stack}}}
