format: 1
id: trigger-finds-the-card-it-moved-with
title: Rancor's trigger finds Rancor in the graveyard, but not once it has been exiled from there
rules:
  2026-04: ["400.7e"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, {card: Rancor, attached_to: Grizzly Bears}]
  - name: Bianca
    hand: [Disenchant]
    battlefield: [2 Plains, Tormod's Crypt]
steps:
  - {cast: Disenchant, by: Bianca, targets: [Rancor]}
  - resolve: top
branches:
  - name: left-there
    steps:
      - resolve: all
      - expect:
          cards: {Rancor: {zone: hand}}
  - name: exiled
    steps:
      - {activate: Tormod's Crypt, by: Bianca, targets: [Alex]}
      - resolve: all
      - expect:
          cards: {Rancor: {zone: exile}}
