format: 1
id: protection-stops-own-spells-too
title: Protection from black stops even its controller's black spell
rules:
  2026-04: ["702.16b"]
players:
  - name: Alex
    battlefield: [White Knight, Grizzly Bears, 3 Swamp]
    hand: [Murder]
  - name: Bianca
steps:
  - {cast: Murder, by: Alex, targets: [White Knight], refused: true}
  - {cast: Murder, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {zone: graveyard}}
