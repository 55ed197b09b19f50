format: 1
id: card-exiled-face-down-is-hidden
title: Nobody may look at the card that Bomat Courier exiles face down
rules:
  2026-04: ["406.3"]
players:
  - name: Alex
    battlefield: [Bomat Courier]
    library: [Grizzly Bears, Hill Giant]
  - name: Bianca
steps:
  - {attack: {Bomat Courier: Bianca}, by: Alex}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {zone: exile, face_down: true, visible_to: []}}
