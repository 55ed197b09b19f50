format: 1
id: granted-ability-follows-the-spell
title: A creature spell that is granted offspring still has it as it enters
rules:
  2026-04: ["400.7b"]
players:
  - name: Alex
    hand: [Grizzly Bears]
    battlefield: ['Zinnia, Valley''s Voice', 4 Forest]
  - name: Bianca
steps:
  - cast: Grizzly Bears
    by: Alex
    choices:
      - {by: Alex, accept: true}
  - resolve: all
  - expect:
      count: [{token: Grizzly Bears, power: 1, is: 1}]
