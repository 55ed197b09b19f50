format: 1
id: transforms-into-triggers
title: Transforming triggers the ability of the face that comes up
rules:
  2026-04: ["701.27e"]
notes: Nobody casts a spell in Alex's turn, so the Huntmaster transforms in the next upkeep.
players:
  - name: Alex
    battlefield: [{card: Huntmaster of the Fells, as: hunter}]
  - name: Bianca
steps:
  - advance: {turn: Bianca, step: upkeep}
  - resolve: all
    choices:
      - {by: Alex, pick: [Bianca], if_asked: true}
      - {by: Alex, pick: [], if_asked: true}
  - expect:
      players: {Bianca: {life: 18}, Alex: {life: 20}}
      count: [{token: Wolf, is: 0}]
