format: 1
id: becoming-an-artifact-creature-keeps-types
title: An enchantment artifact that becomes an artifact creature is still an enchantment
rules:
  2026-04: ["205.1b"]
examples: ["205.1b-2"]
players:
  - name: Alex
    battlefield: [March of the Machines, Bident of Thassa]
  - name: Bianca
steps:
  - expect: {cards: {Bident of Thassa: {types: [Artifact, Enchantment, Creature]}}}
