format: 1
id: foretold-spell-knows-it
title: Poison the Cup scries only if it was foretold
rules:
  2026-04: ["702.143c"]
players:
  - name: Alex
    battlefield: [4 Swamp]
    hand: [Poison the Cup]
    library: [Grizzly Bears, Craw Wurm, Plains]
  - name: Bianca
    battlefield: [Hill Giant]
branches:
  - name: foretold
    steps:
      - {special: Poison the Cup, by: Alex, using: foretell}
      - advance: {turn: Bianca, step: upkeep}
      - {cast: Poison the Cup, by: Alex, targets: [Hill Giant], using: foretell}
      - resolve: all
        choices:
          - {by: Alex, pick: [Grizzly Bears]}
      - expect:
          players: {Alex: {library: [Craw Wurm, Plains, Grizzly Bears]}}
  - name: from hand
    steps:
      - {cast: Poison the Cup, by: Alex, targets: [Hill Giant]}
      - resolve: all
      - expect:
          cards: {Hill Giant: {zone: graveyard}}
          players: {Alex: {library: [Grizzly Bears, Craw Wurm, Plains]}}
