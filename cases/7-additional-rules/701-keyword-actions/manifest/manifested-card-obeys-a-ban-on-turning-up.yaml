format: 1
id: manifested-card-obeys-a-ban-on-turning-up
title: A manifested creature card can't be turned up while an effect forbids it
rules:
  2026-04: ["701.40b"]
game: {turn: Bianca}
players:
  - name: Alex
    battlefield: [{card: Grizzly Bears, face_down: true}, 2 Forest]
  - name: Bianca
    battlefield: [Karlov Watchdog]
steps:
  - {special: Grizzly Bears, by: Alex, refused: true}
  - advance: {turn: Alex, step: upkeep}
  - {special: Grizzly Bears, by: Alex}
  - expect: {cards: {Grizzly Bears: {face_down: false}}}
