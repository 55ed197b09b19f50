format: 1
id: turning-face-up-gives-a-new-timestamp
title: A manifested Levitation that is turned face up is newer than a Witness Protection that was cast in between
rules:
  2026-04: ["613.7f"]
players:
  - name: Alex
    hand: [Manifest Dread, Witness Protection]
    battlefield: [2 Forest, Island, Grizzly Bears]
    library: [Levitation, 2 Plains]
  - name: Bianca
    hand: [Break Open]
    battlefield: [2 Mountain]
steps:
  - {cast: Manifest Dread, by: Alex, pay: [2 Forest]}
  - {resolve: all, choices: [{by: Alex, pick: [Levitation]}]}
  - {cast: Witness Protection, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Break Open, by: Bianca, targets: [Levitation]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {keywords: [flying]}}}
