format: 1
id: division-must-be-whole
title: Divided damage must add up, and give each target at least 1
rules:
  2026-04: ["601.2d"]
players:
  - {name: Alex, hand: [Arc Lightning], battlefield: [3 Mountain]}
  - {name: Bianca, battlefield: [Hill Giant]}
steps:
  - {cast: Arc Lightning, by: Alex, targets: [Hill Giant, Bianca], divide: [1, 1], refused: true}
  - {cast: Arc Lightning, by: Alex, targets: [Hill Giant, Bianca], divide: [3, 1], refused: true}
  - {cast: Arc Lightning, by: Alex, targets: [Hill Giant, Bianca], divide: [3, 0], refused: true}
  - {cast: Arc Lightning, by: Alex, targets: [Hill Giant, Bianca], divide: [1, 2]}
  - resolve: all
  - expect: {players: {Bianca: {life: 18}}, cards: {Hill Giant: {damage: 1}}}
