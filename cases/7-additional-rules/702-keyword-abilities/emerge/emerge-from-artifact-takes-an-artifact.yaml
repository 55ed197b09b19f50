format: 1
id: emerge-from-artifact-takes-an-artifact
title: "\"Emerge from artifact\" sacrifices an artifact, which need not be a creature"
rules:
  2026-04: ["702.119b"]
players:
  - name: Alex
    hand: [Crabomination]
    battlefield: [Jayemdae Tome, Hill Giant, 3 Swamp]
  - name: Bianca
steps:
  - {cast: Crabomination, by: Alex, using: emerge, choices: [{by: Alex, pick: [Jayemdae Tome], if_asked: true}]}
  - expect: {cards: {Crabomination: {zone: stack}, Jayemdae Tome: {zone: graveyard}, Hill Giant: {zone: battlefield}}}
