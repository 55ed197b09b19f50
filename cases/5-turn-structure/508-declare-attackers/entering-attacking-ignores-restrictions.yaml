format: 1
id: entering-attacking-ignores-restrictions
title: A token enters attacking although only one creature may attack
rules:
  2026-04: ["508.4c"]
players:
  - name: Alex
    battlefield: [Shock Brigade]
  - name: Bianca
    battlefield: [Dueling Grounds]
steps:
  - {attack: {Shock Brigade: Bianca}, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Bianca], if_asked: true}
  - expect:
      count: [{token: Warrior, attacking: true, is: 1}]
