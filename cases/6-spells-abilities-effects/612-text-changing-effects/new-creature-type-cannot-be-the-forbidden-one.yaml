format: 1
id: new-creature-type-cannot-be-the-forbidden-one
title: Artificial Evolution can't make Wall the new creature type
rules:
  2026-04: ["612.1"]
players:
  - name: Alex
    battlefield: [Island, Grizzly Bears]
    hand: [Artificial Evolution]
  - name: Bianca
steps:
  - {cast: Artificial Evolution, by: Alex, targets: [Grizzly Bears]}
  - {resolve: all, choices: [{by: Alex, name: Bear}, {by: Alex, name: Wall, refused: true}, {by: Alex, name: Elf}]}
  - expect: {cards: {Grizzly Bears: {subtypes: [Elf]}}}
