format: 1
id: hybrid-symbol-takes-either-color
title: Two green-white hybrid symbols are paid with any mix of green and white, and not with blue
rules:
  2026-04: ["107.4e", "118.13a"]
examples: ["107.4e-1"]
players:
  - name: Alex
    hand: [Selesnya Guildmage]
    battlefield: [2 Forest, 2 Plains, Island]
  - name: Bianca
branches:
  - name: green
    steps:
      - {cast: Selesnya Guildmage, by: Alex, pay: [2 Forest]}
      - expect: {cards: {Selesnya Guildmage: {zone: stack}}}
  - name: white
    steps:
      - {cast: Selesnya Guildmage, by: Alex, pay: [2 Plains]}
      - expect: {cards: {Selesnya Guildmage: {zone: stack}}}
  - name: one of each
    steps:
      - {cast: Selesnya Guildmage, by: Alex, pay: [1 Forest, 1 Island], refused: true}
      - {cast: Selesnya Guildmage, by: Alex, pay: [1 Forest, 1 Plains]}
      - expect: {cards: {Selesnya Guildmage: {zone: stack}}}
