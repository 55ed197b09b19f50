format: 1
id: one-word-target-needs-different-objects
title: "\"Tap two target creatures\" cannot name the same creature twice"
rules:
  2026-04: ["601.2c"]
examples: ["601.2c-1"]
players:
  - name: Alex
    hand: [Blinding Beam]
    battlefield: [3 Plains]
  - name: Bianca
    battlefield: [Grizzly Bears, Hill Giant]
steps:
  - cast: Blinding Beam
    by: Alex
    targets: [Grizzly Bears, Grizzly Bears]
    modes: [1]
    refused: true
    choices:
      - {by: Alex, accept: false, if_asked: true}
  - cast: Blinding Beam
    by: Alex
    targets: [Grizzly Bears, Hill Giant]
    modes: [1]
    choices:
      - {by: Alex, accept: false, if_asked: true}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {tapped: true}, Hill Giant: {tapped: true}}}
