format: 1
id: morph-land-is-cast-as-a-creature-spell
title: Garruk's Horde lets a land with morph be cast face down from the top of the library
rules:
  2026-04: ["601.3e", "708.4"]
examples: ["601.3e-1"]
players:
  - name: Alex
    battlefield: [Garruk's Horde, 3 Forest]
    library: [Zoetic Cavern, Island]
  - name: Bianca
steps:
  - {cast: Zoetic Cavern, by: Alex, using: morph}
  - resolve: all
  - expect: {cards: {Zoetic Cavern: {zone: battlefield, face_down: true}}}
