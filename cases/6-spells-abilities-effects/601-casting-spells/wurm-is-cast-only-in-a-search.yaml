format: 1
id: wurm-is-cast-only-in-a-search
title: Panglacial Wurm can't be cast from the library unless its owner is searching it
rules:
  2026-04: ["601.3"]
players:
  - {name: Alex, battlefield: [Evolving Wilds, 7 Forest], library: [Panglacial Wurm, Craw Wurm, Island]}
  - {name: Bianca}
steps:
  - {cast: Panglacial Wurm, by: Alex, no_control: It is cast in the search below, refused: true}
  - {activate: Evolving Wilds, by: Alex}
  - {resolve: all, choices: [{by: Alex, cast: Panglacial Wurm}, {by: Alex, pick: [Island]}]}
  - expect: {cards: {Panglacial Wurm: {zone: battlefield}}}
