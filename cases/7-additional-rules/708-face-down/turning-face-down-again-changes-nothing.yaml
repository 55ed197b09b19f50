format: 1
id: turning-face-down-again-changes-nothing
title: Cyber Conversion makes a Cyberman only of a creature that it really turns face down
rules:
  2026-04: ["708.2b", "712.16"]
players:
  - name: Alex
    hand: [Cyber Conversion]
    battlefield: [2 Island]
  - name: Bianca
    battlefield: [{card: Skirk Marauder, face_down: true}, Delver of Secrets, Hill Giant]
branches:
  - name: face up
    steps:
      - {cast: Cyber Conversion, by: Alex, targets: [Hill Giant]}
      - resolve: all
      - expect: {cards: {Hill Giant: {face_down: true, types: [Artifact, Creature], subtypes: [Cyberman]}}}
  - name: face down
    steps:
      - {cast: Cyber Conversion, by: Alex, targets: [Skirk Marauder]}
      - resolve: all
      - expect: {cards: {Cyber Conversion: {zone: graveyard}, Skirk Marauder: {types: [Creature], subtypes: []}}}
  - name: double-faced
    steps:
      - {cast: Cyber Conversion, by: Alex, targets: [Delver of Secrets]}
      - resolve: all
      - expect: {cards: {Cyber Conversion: {zone: graveyard}, Delver of Secrets: {types: [Creature], power: 1}}}
