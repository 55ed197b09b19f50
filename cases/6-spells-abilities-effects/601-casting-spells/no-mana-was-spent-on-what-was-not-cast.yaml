format: 1
id: no-mana-was-spent-on-what-was-not-cast
title: The mana spent on Zombify was not spent to cast the creature that it returns
rules:
  2026-04: ["601.2h"]
players:
  - name: Alex
    battlefield: [Swamp, 6 Plains]
    hand: [Zombify, {card: Catharsis, as: held}]
    graveyard: [{card: Catharsis, as: dead}]
  - name: Bianca
branches:
  - name: returned
    steps:
      - {cast: Zombify, by: Alex, targets: [dead], pay: [Swamp, 3 Plains]}
      - resolve: all
      - expect: {cards: {dead: {zone: battlefield}}, count: [{token: Kithkin, is: 0}]}
  - name: cast
    steps:
      - {cast: held, by: Alex, pay: [6 Plains]}
      - resolve: all
      - expect: {count: [{token: Kithkin, is: 2}]}
