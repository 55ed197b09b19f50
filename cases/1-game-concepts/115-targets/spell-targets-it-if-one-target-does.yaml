format: 1
id: spell-targets-it-if-one-target-does
title: A spell targets a creature of yours if any one of its targets is such a creature
rules:
  2026-04: ["115.9b"]
players:
  - name: Alex
    battlefield: [3 Mountain]
    hand: [Arc Lightning]
  - name: Bianca
    battlefield: [Fugitive Droid, Grizzly Bears, Island]
branches:
  - name: one of two
    steps:
      - {cast: Arc Lightning, by: Alex, targets: [Grizzly Bears, Bianca], divide: [2, 1]}
      - {activate: Fugitive Droid, by: Bianca, targets: [Arc Lightning]}
      - resolve: all
      - expect: {cards: {Grizzly Bears: {zone: battlefield}}, players: {Bianca: {life: 20}}}
  - name: none
    steps:
      - {cast: Arc Lightning, by: Alex, targets: [Bianca], divide: [3]}
      - {activate: Fugitive Droid, by: Bianca, targets: [Arc Lightning], refused: true}
