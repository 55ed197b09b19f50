format: 1
id: manifest-dread-shows-the-cards-to-their-owner
title: The two cards of manifest dread are seen by their owner alone, and the third by nobody
rules:
  2026-04: ["701.62a"]
players:
  - name: Alex
    battlefield: [2 Forest]
    hand: [Manifest Dread]
    library: [Hill Giant, Shock, Island]
  - name: Bianca
steps:
  - {cast: Manifest Dread, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Hill Giant], expect: {cards: {Hill Giant: {visible_to: [Alex]}, Shock: {visible_to: [Alex]}, Island: {visible_to: []}}}}]}
  - expect: {cards: {Hill Giant: {zone: battlefield, face_down: true}, Shock: {zone: graveyard}}}
