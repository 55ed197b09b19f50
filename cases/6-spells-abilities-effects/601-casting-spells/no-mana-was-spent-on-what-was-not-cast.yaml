format: 1
id: no-mana-was-spent-on-what-was-not-cast
title: The mana spent on Zombify was not spent to cast the creature that it returns
rules:
  2026-04: ["601.2h"]
players:
  - name: Alex
    battlefield: [Swamp, Mountain, 2 Forest]
    hand: [Zombify, {card: Tin Street Hooligan, as: held}]
    graveyard: [{card: Tin Street Hooligan, as: dead}]
  - name: Bianca
    battlefield: [Ornithopter]
branches:
  - name: returned
    steps:
      - {cast: Zombify, by: Alex, targets: [dead]}
      - resolve: all
      - expect: {cards: {dead: {zone: battlefield}, Ornithopter: {zone: battlefield}}}
  - name: cast
    steps:
      - {cast: held, by: Alex, pay: [Mountain, 1 Forest]}
      - resolve: all
      - expect: {cards: {Ornithopter: {zone: graveyard}}}
