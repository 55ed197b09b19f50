format: 1
id: wurm-is-not-cast-while-searching-another-library
title: A card that may be cast while its owner searches their library can't be cast while they search another
rules:
  2026-04: ["601.3", "701.23a"]
players:
  - name: Alex
    battlefield: [Island, 7 Forest]
    hand: [Extract]
    library: [Panglacial Wurm, Swamp]
  - name: Bianca
    library: [Shock, Fog]
branches:
  - name: another library
    steps:
      - {cast: Extract, by: Alex, targets: [Bianca]}
      - {resolve: top, choices: [{by: Alex, cast: Panglacial Wurm, refused: true}, {by: Alex, pick: [Shock]}]}
      - expect: {cards: {Panglacial Wurm: {zone: library}, Shock: {zone: exile}}}
  - name: own library
    steps:
      - {cast: Extract, by: Alex, targets: [Alex]}
      - {resolve: top, choices: [{by: Alex, cast: Panglacial Wurm}, {by: Alex, pick: [Swamp], if_asked: true}]}
      - expect: {cards: {Panglacial Wurm: {zone: stack}}}
