format: 1
id: manifested-card-needs-a-mana-cost
title: A manifested creature card with no mana cost can't be turned up
rules:
  2026-04: ["701.40b"]
players:
  - name: Alex
    battlefield: [{card: Dryad Arbor, face_down: true}, {card: Grizzly Bears, face_down: true}, 2 Forest]
  - {name: Bianca}
steps:
  - {special: Dryad Arbor, by: Alex, no_control: The Bears turn up in its place, refused: true}
  - {special: Grizzly Bears, by: Alex}
  - expect: {cards: {Grizzly Bears: {face_down: false}}}
