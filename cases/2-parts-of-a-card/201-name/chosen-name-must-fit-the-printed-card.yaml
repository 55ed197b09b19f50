format: 1
id: chosen-name-must-fit-the-printed-card
title: Island is not an artifact card name, even while an Island is an artifact
rules:
  2026-04: ["201.4a"]
examples: ["201.4a-1"]
players:
  - name: Alex
    hand: [Dispossess]
    battlefield: [3 Swamp, Liquimetal Coating]
  - name: Bianca
    battlefield: [Island]
    graveyard: [Ornithopter]
    library: [Grizzly Bears]
steps:
  - {activate: Liquimetal Coating, by: Alex, targets: [Island]}
  - resolve: all
  - {cast: Dispossess, by: Alex, targets: [Bianca]}
  - resolve: all
    choices:
      - {by: Alex, name: Island, refused: true}
      - {by: Alex, name: Ornithopter}
      - {by: Alex, pick: [Ornithopter]}
  - expect: {cards: {Ornithopter: {zone: exile}}}
