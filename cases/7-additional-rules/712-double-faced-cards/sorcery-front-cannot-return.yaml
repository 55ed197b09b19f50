format: 1
id: sorcery-front-cannot-return
title: A modal land whose front is a sorcery stays in exile when it is flickered
rules:
  2026-04: ["712.14b"]
players:
  - name: Alex
    battlefield: [2 Plains]
    hand: [{card: Bala Ged Recovery, as: card}, Flicker]
  - name: Bianca
steps:
  - {play: card, by: Alex, face: Bala Ged Sanctuary}
  - {cast: Flicker, by: Alex, targets: [card]}
  - resolve: all
  - expect:
      cards: {card: {zone: exile}}
