format: 1
id: defining-ability-applies-first-in-its-layer
title: An older colour-setting effect overrides the defining ability of a newer creature
rules:
  2026-04: ["613.3"]
players:
  - name: Alex
    hand: [Transguild Courier]
    battlefield: [4 Swamp, Darkest Hour]
  - name: Bianca
steps:
  - {cast: Transguild Courier, by: Alex}
  - resolve: all
  - expect: {cards: {Transguild Courier: {zone: battlefield, colors: [black]}}}
