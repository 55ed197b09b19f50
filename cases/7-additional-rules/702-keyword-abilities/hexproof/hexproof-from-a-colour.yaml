format: 1
id: hexproof-from-a-colour
title: Hexproof from black stops a black spell and not a red one
rules:
  2026-04: ["702.11d"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, 3 Swamp, Mountain]
    hand: [Murder, Shock]
  - name: Bianca
    battlefield: [Knight of Grace]
branches:
  - name: black
    steps:
      - {cast: Murder, by: Alex, targets: [Knight of Grace], refused: true}
      - {cast: Murder, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect:
          cards: {Grizzly Bears: {zone: graveyard}}
  - name: red
    steps:
      - {cast: Shock, by: Alex, targets: [Knight of Grace]}
      - resolve: all
      - expect:
          cards: {Knight of Grace: {zone: graveyard}}
