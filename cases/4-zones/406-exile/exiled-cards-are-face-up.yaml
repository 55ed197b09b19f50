format: 1
id: exiled-cards-are-face-up
title: An exiled creature is in exile, where both players can see it
rules:
  2026-04: ["406.3", "406.2"]
players:
  - name: Alex
    hand: [Angelic Edict]
    battlefield: [5 Plains]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {cast: Angelic Edict, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {zone: exile, visible_to: [Alex, Bianca]}}
