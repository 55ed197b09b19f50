format: 1
id: turning-face-up-gives-a-new-timestamp
title: A manifested Levitation that is turned face up is newer than a Gravity Sphere cast in between
rules:
  2026-04: ["613.7f"]
players:
  - name: Alex
    hand: [Soul Summons, Gravity Sphere]
    battlefield: [2 Plains, 3 Taiga, Grizzly Bears]
    library: [Levitation, Island]
  - name: Bianca
    hand: [Break Open]
    battlefield: [2 Mountain]
steps:
  - {cast: Soul Summons, by: Alex, pay: [2 Plains]}
  - resolve: all
  - {cast: Gravity Sphere, by: Alex}
  - resolve: all
  - {cast: Break Open, by: Bianca, targets: [Levitation]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {keywords: [flying]}}}
