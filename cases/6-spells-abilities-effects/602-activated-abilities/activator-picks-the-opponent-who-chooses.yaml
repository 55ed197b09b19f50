format: 1
id: activator-picks-the-opponent-who-chooses
title: "With two opponents, the controller of Cuombajj Witches says who picks the second target"
rules:
  2026-04: ["602.3a"]
players:
  - name: Alex
    battlefield: [Cuombajj Witches]
  - name: Bianca
    battlefield: [Grizzly Bears]
  - name: Carissa
steps:
  - activate: Cuombajj Witches
    by: Alex
    targets: [Grizzly Bears]
    choices:
      - {by: Alex, pick: [Carissa]}
      - {by: Carissa, pick: [Bianca]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {damage: 1}}, players: {Bianca: {life: 19}}}
