format: 1
id: protection-from-two-colours
title: Protection from black and from red stops a spell of either colour alone
rules:
  2026-04: ["702.16g"]
players:
  - name: Alex
    battlefield: [3 Swamp, Mountain]
    hand: [Murder, Shock]
  - name: Bianca
    battlefield: [Paladin en-Vec, Grizzly Bears]
branches:
  - name: black
    steps:
      - {cast: Murder, by: Alex, targets: [Paladin en-Vec], refused: true}
      - {cast: Murder, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect:
          cards: {Grizzly Bears: {zone: graveyard}}
  - name: red
    steps:
      - {cast: Shock, by: Alex, targets: [Paladin en-Vec], refused: true}
      - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect:
          cards: {Grizzly Bears: {zone: graveyard}}
