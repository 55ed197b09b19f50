format: 1
id: transforms-into-triggers
title: Transforming triggers the ability of the face that comes up
rules:
  2026-04: ["701.27e"]
players:
  - name: Alex
    battlefield: [{card: Huntmaster of the Fells, as: hunter}, 2 Forest]
    hand: [Moonmist]
  - name: Bianca
steps:
  - {cast: Moonmist, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Bianca], if_asked: true}
      - {by: Alex, pick: [], if_asked: true}
  - expect:
      players: {Bianca: {life: 18}, Alex: {life: 20}}
      count: [{token: Wolf, is: 0}]
