format: 1
id: card-exiled-face-down-is-hidden
title: Nobody may look at the card that Connecting the Dots exiles face down
rules:
  2026-04: ["406.3"]
players:
  - name: Alex
    battlefield: [Connecting the Dots, Memnite]
    library: [Grizzly Bears, Hill Giant]
  - name: Bianca
steps:
  - {attack: {Memnite: Bianca}, by: Alex}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {zone: exile, face_down: true, visible_to: []}}
