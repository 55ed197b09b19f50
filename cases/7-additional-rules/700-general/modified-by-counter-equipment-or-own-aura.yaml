format: 1
id: modified-by-counter-equipment-or-own-aura
title: A counter, Equipment or your own Aura modifies your creature, and an opponent's Aura doesn't
rules:
  2026-04: ["700.9"]
players:
  - name: Alex
    battlefield: [Skyward Spider, Bonesplitter, Forest, Plains]
    hand: [Holy Strength, Battlegrowth]
  - name: Bianca
    battlefield: [{card: Pacifism, attached_to: Skyward Spider}]
branches:
  - name: opposing Aura
    steps:
      - expect:
          cards: {Skyward Spider: {keywords: []}}
  - name: own Aura
    steps:
      - {cast: Holy Strength, by: Alex, targets: [Skyward Spider]}
      - resolve: all
      - expect:
          cards: {Skyward Spider: {keywords: [flying]}}
  - name: Equipment
    steps:
      - {activate: Bonesplitter, by: Alex, targets: [Skyward Spider], pay: [1 Alex's Plains]}
      - resolve: all
      - expect:
          cards: {Skyward Spider: {keywords: [flying]}}
  - name: counter
    steps:
      - {cast: Battlegrowth, by: Alex, targets: [Skyward Spider]}
      - resolve: all
      - expect:
          cards: {Skyward Spider: {keywords: [flying]}}
