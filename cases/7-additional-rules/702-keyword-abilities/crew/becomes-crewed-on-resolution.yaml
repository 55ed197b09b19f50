format: 1
id: becomes-crewed-on-resolution
title: A Vehicle becomes crewed when the crew ability resolves
rules:
  2026-04: ["702.122d"]
players:
  - name: Alex
    battlefield: [Mobilizer Mech, Sky Skiff, Hill Giant]
  - name: Bianca
steps:
  - activate: Mobilizer Mech
    by: Alex
    choices:
      - {by: Alex, pick: [Hill Giant], if_asked: true}
  - expect:
      game: {stack: 1}
  - resolve: all
    choices:
      - {by: Alex, pick: [Sky Skiff]}
  - expect:
      cards: {Sky Skiff: {types: [Artifact, Creature]}}
