format: 1
id: each-word-is-a-subtype
title: Each word after the dash is its own subtype, so Goblin King boosts a Goblin Warrior
rules:
  2026-04: ["205.3b", "205.3a"]
examples: ["205.3b-1"]
players:
  - name: Alex
    battlefield: [Goblin King, Goblin Piker, Mountain, Bonesplitter]
  - name: Bianca
steps:
  - expect:
      cards: {Goblin Piker: {subtypes: [Goblin, Warrior], power: 3}, Mountain: {subtypes: [Mountain]}, Bonesplitter: {subtypes: [Equipment]}}
