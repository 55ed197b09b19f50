format: 1
id: modified-by-counter-equipment-or-own-aura
title: A counter, Equipment or your own Aura modifies your creature, and an opponent's Aura doesn't
rules:
  2026-04: ["700.9"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Bonesplitter, 3 Forest, Plains]
    hand: [{card: Heir of the Ancient Fang, as: heir}, Holy Strength, Battlegrowth]
  - name: Bianca
    battlefield: [{card: Pacifism, attached_to: Grizzly Bears}]
branches:
  - name: opposing Aura
    steps:
      - {cast: heir, by: Alex}
      - resolve: all
      - expect:
          cards: {heir: {counters: {"+1/+1": 0}}}
  - name: own Aura
    steps:
      - {cast: Holy Strength, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - {cast: heir, by: Alex}
      - resolve: all
      - expect:
          cards: {heir: {counters: {"+1/+1": 1}}}
  - name: Equipment
    steps:
      - {activate: Bonesplitter, by: Alex, targets: [Grizzly Bears], pay: [1 Alex's Plains]}
      - resolve: all
      - {cast: heir, by: Alex}
      - resolve: all
      - expect:
          cards: {heir: {counters: {"+1/+1": 1}}}
  - name: counter
    steps:
      - {cast: Battlegrowth, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - {cast: heir, by: Alex}
      - resolve: all
      - expect:
          cards: {heir: {counters: {"+1/+1": 1}}}
