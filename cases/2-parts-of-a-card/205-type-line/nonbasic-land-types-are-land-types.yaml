format: 1
id: nonbasic-land-types-are-land-types
title: Gate is a land type, so a Guildgate that becomes an Island loses it
rules:
  2026-04: ["205.3i"]
players:
  - name: Alex
    battlefield: [Tidal Warrior, Azorius Guildgate]
  - name: Bianca
steps:
  - {activate: Tidal Warrior, by: Alex, targets: [Azorius Guildgate]}
  - resolve: all
  - expect: {cards: {Azorius Guildgate: {subtypes: [Island]}}}
