format: 1
id: still-lands-keeps-every-type
title: Lands that become creatures and are still lands keep their other types, subtypes and supertypes
rules:
  2026-04: ["205.1b", "205.4b"]
examples: ["205.1b-1", "205.4b-1"]
players:
  - name: Alex
    battlefield: [Living Plane, Seat of the Synod, Forest, Karakas]
  - name: Bianca
steps:
  - expect:
      cards: {Seat of the Synod: {types: [Artifact, Land, Creature]}, Forest: {types: [Land, Creature], subtypes: [Forest], supertypes: [Basic]}, Karakas: {supertypes: [Legendary], power: 1}}
