format: 1
id: sorcery-with-two-spell-types
title: A sorcery that is both a Lesson and Arcane can be countered as an Arcane spell
rules:
  2026-04: ["307.3"]
notes: >-
  No printed sorcery has two spell types, so this one is invented, and in 2008 Arcane was the only
  spell type. The printed stand-in is arcane-is-a-type-of-sorceries-and-instants.
players:
  - name: Alex
    hand: [Arcane Primer]
    battlefield: [Island]
  - name: Bianca
    hand: [Hisoka's Defiance]
    battlefield: [2 Island]
steps:
  - cast: Arcane Primer
    by: Alex
  - expect:
      cards:
        Arcane Primer: {subtypes: [Lesson, Arcane]}
  - cast: Hisoka's Defiance
    by: Bianca
    targets: [Arcane Primer]
  - resolve: top
  - expect:
      game: {stack: 0}
      cards:
        Arcane Primer: {zone: graveyard}
