format: 1
id: manifest-is-over-once-the-card-is-face-up
title: A manifested card that is turned up and then down again can't be turned up for its mana cost
rules:
  2026-04: ["701.40a", "701.40b"]
players:
  - name: Alex
    battlefield: [{card: Grizzly Bears, face_down: true}, 4 Forest, 5 Island]
    hand: [Ixidron]
  - name: Bianca
steps:
  - {special: Grizzly Bears, by: Alex, pay: [2 Forest]}
  - {cast: Ixidron, by: Alex, pay: [5 Island]}
  - resolve: all
  - {special: Grizzly Bears, by: Alex, refused: true}
