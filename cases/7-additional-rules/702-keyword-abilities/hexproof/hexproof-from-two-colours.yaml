format: 1
id: hexproof-from-two-colours
title: Hexproof from blue and from black stops a spell of either colour
rules:
  2026-04: ["702.11f"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Forest]
    hand: [Veil of Summer]
  - name: Bianca
    battlefield: [Hill Giant, 3 Swamp, Island, Mountain]
    hand: [Unsummon, Murder, Shock]
steps:
  - {cast: Veil of Summer, by: Alex}
  - resolve: all
branches:
  - name: blue
    steps:
      - {cast: Unsummon, by: Bianca, targets: [Grizzly Bears], refused: true}
      - {cast: Unsummon, by: Bianca, targets: [Hill Giant]}
      - resolve: all
      - expect:
          cards: {Hill Giant: {zone: hand}}
  - name: black
    steps:
      - {cast: Murder, by: Bianca, targets: [Grizzly Bears], refused: true}
      - {cast: Murder, by: Bianca, targets: [Hill Giant]}
      - resolve: all
      - expect:
          cards: {Hill Giant: {zone: graveyard}}
  - name: red
    steps:
      - {cast: Shock, by: Bianca, targets: [Grizzly Bears]}
      - resolve: all
      - expect:
          cards: {Grizzly Bears: {zone: graveyard}}
