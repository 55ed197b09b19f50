format: 1
id: division-gives-each-target-at-least-one
title: "Divided damage is fixed on casting, with at least 1 for each target"
rules:
  2026-04: ["601.2d"]
players:
  - name: Alex
    hand: [Arc Lightning]
    battlefield: [3 Mountain]
  - name: Bianca
    hand: [Unsummon]
    battlefield: [Hill Giant, Island]
branches:
  - name: none for one target
    steps:
      - {cast: Arc Lightning, by: Alex, targets: [Hill Giant, Bianca], divide: [3, 0], refused: true}
      - {cast: Arc Lightning, by: Alex, targets: [Hill Giant, Bianca], divide: [2, 1]}
      - resolve: all
      - expect: {cards: {Hill Giant: {damage: 2}}, players: {Bianca: {life: 19}}}
  - name: a lost share does not move
    steps:
      - {cast: Arc Lightning, by: Alex, targets: [Hill Giant, Bianca], divide: [2, 1]}
      - {cast: Unsummon, by: Bianca, targets: [Hill Giant]}
      - resolve: all
      - expect: {players: {Bianca: {life: 19}}}
