format: 1
id: returns-transformed
title: A double-faced card returns transformed, and a Clone of it stays in the graveyard
rules:
  2026-04: ["712.14a"]
players:
  - name: Alex
    battlefield: [Loyal Cathar, 4 Island, Mountain]
    hand: [Clone, Shock]
  - name: Bianca
branches:
  - name: double-faced
    steps:
      - {cast: Shock, by: Alex, targets: [Loyal Cathar]}
      - resolve: all
      - advance: end
      - resolve: all
      - expect:
          cards: {Loyal Cathar: {zone: battlefield, name: Unhallowed Cathar}}
  - name: Clone
    steps:
      - {cast: Clone, by: Alex, pay: [4 Alex's Island]}
      - resolve: all
        choices:
          - {by: Alex, accept: true, if_asked: true}
          - {by: Alex, pick: [Loyal Cathar], if_asked: true}
      - {cast: Shock, by: Alex, targets: [Clone]}
      - resolve: all
      - advance: end
      - resolve: all
      - expect:
          cards: {Clone: {zone: graveyard}}
