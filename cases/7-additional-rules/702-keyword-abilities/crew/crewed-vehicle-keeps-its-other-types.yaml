format: 1
id: crewed-vehicle-keeps-its-other-types
title: A crewed Vehicle keeps its other card types
rules:
  2026-04: ["702.122a"]
players:
  - name: Alex
    battlefield: [Enchanted Evening, Sky Skiff, Grizzly Bears]
  - name: Bianca
steps:
  - {activate: Sky Skiff, by: Alex, choices: [{by: Alex, pick: [Grizzly Bears], if_asked: true}]}
  - resolve: all
  - expect: {cards: {Sky Skiff: {types: [Artifact, Creature, Enchantment]}}}
