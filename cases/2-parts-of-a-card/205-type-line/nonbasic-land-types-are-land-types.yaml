format: 1
id: nonbasic-land-types-are-land-types
title: Gate is a land type, so a Guildgate that becomes a Swamp loses it
rules:
  2026-04: ["205.3i"]
players:
  - name: Alex
    battlefield: [Slimy Kavu, Azorius Guildgate]
  - name: Bianca
steps:
  - {activate: Slimy Kavu, by: Alex, targets: [Azorius Guildgate]}
  - resolve: all
  - expect: {cards: {Azorius Guildgate: {subtypes: [Swamp]}}}
