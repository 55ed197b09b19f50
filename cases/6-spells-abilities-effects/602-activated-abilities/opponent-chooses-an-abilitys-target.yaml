format: 1
id: opponent-chooses-an-abilitys-target
title: The opponent picks the second target of Cuombajj Witches during activation
rules:
  2026-04: ["602.3"]
players:
  - name: Alex
    battlefield: [Cuombajj Witches]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - activate: Cuombajj Witches
    by: Alex
    targets: [Grizzly Bears]
    choices:
      - {by: Alex, pick: [Bianca], if_asked: true}
      - {by: Bianca, pick: [Alex]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {damage: 1}}, players: {Alex: {life: 19}}}
