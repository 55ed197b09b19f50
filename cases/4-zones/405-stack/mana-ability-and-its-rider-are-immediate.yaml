format: 1
id: mana-ability-and-its-rider-are-immediate
title: Ancient Tomb's mana and damage both happen at once, and its controller keeps priority
rules:
  2026-04: ["405.6c"]
players:
  - name: Alex
    battlefield: [Ancient Tomb]
  - name: Bianca
steps:
  - {tap_for_mana: Ancient Tomb, by: Alex}
  - expect:
      game: {stack: 0, priority: Alex}
      players: {Alex: {mana: CC, life: 18}}
