format: 1
id: returns-transformed
title: A double-faced card returns transformed, and a Clone of it stays in the graveyard
rules:
  2026-04: ["712.14a"]
players:
  - name: Alex
    battlefield: [Harvest Hand, 4 Island, Mountain]
    hand: [Clone, Shock]
  - name: Bianca
branches:
  - name: double-faced
    steps:
      - {cast: Shock, by: Alex, targets: [Harvest Hand]}
      - resolve: all
      - expect:
          cards: {Harvest Hand: {zone: battlefield, name: Scrounged Scythe}}
  - name: Clone
    steps:
      - {cast: Clone, by: Alex, pay: [4 Alex's Island]}
      - resolve: all
        choices:
          - {by: Alex, accept: true, if_asked: true}
          - {by: Alex, pick: [Harvest Hand], if_asked: true}
      - {cast: Shock, by: Alex, targets: [Clone]}
      - resolve: all
      - expect:
          cards: {Clone: {zone: graveyard}}
