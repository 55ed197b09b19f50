format: 1
id: mutation-replaces-types
title: Darksteel Mutation takes away abilities and types, and leaves an indestructible Insect
rules:
  2026-04: ["205.1a"]
players:
  - {name: Alex, battlefield: [Serra Angel, {card: Darksteel Mutation, attached_to: Serra Angel}]}
  - name: Bianca
steps:
  - expect:
      cards:
        Serra Angel: {types: [Artifact, Creature], subtypes: [Insect], power: 0, toughness: 1, keywords: [indestructible]}
