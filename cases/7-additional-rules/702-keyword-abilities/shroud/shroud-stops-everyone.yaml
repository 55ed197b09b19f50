format: 1
id: shroud-stops-everyone
title: Not even its controller can target a creature with shroud
rules:
  2026-04: ["702.18a"]
players:
  - name: Alex
    battlefield: [Elvish Lookout, Grizzly Bears, Forest]
    hand: [Giant Growth]
  - name: Bianca
    battlefield: [Mountain]
    hand: [Shock]
branches:
  - name: controller
    steps:
      - {cast: Giant Growth, by: Alex, targets: [Elvish Lookout], refused: true}
      - {cast: Giant Growth, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect:
          cards: {Grizzly Bears: {power: 5, toughness: 5}}
  - name: opponent
    steps:
      - {cast: Shock, by: Bianca, targets: [Elvish Lookout], refused: true}
      - {cast: Shock, by: Bianca, targets: [Grizzly Bears]}
      - resolve: all
      - expect:
          cards: {Grizzly Bears: {zone: graveyard}}
