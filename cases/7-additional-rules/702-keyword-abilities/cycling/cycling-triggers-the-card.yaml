format: 1
id: cycling-triggers-the-card
title: A card's own cycling trigger fires from the graveyard, above the draw
rules:
  2026-04: ["702.29c"]
players:
  - name: Alex
    battlefield: [2 Plains]
    hand: [Renewed Faith]
  - name: Bianca
steps:
  - {activate: Renewed Faith, by: Alex}
  - resolve: top
    choices:
      - {by: Alex, accept: true}
  - expect:
      players: {Alex: {life: 22, hand: 0}}
  - resolve: all
  - expect:
      players: {Alex: {hand: 1}}
