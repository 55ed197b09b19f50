format: 1
id: losing-hexproof-loses-its-variants
title: A creature that loses hexproof loses hexproof from black too
rules:
  2026-04: ["702.11e"]
players:
  - name: Alex
    battlefield: [The Fire Nation Drill, 4 Swamp]
    hand: [Murder]
  - name: Bianca
    battlefield: [Knight of Grace]
steps:
  - {activate: The Fire Nation Drill, by: Alex, ability: lose hexproof}
  - resolve: all
  - {cast: Murder, by: Alex, targets: [Knight of Grace]}
  - resolve: all
  - expect:
      cards: {Knight of Grace: {zone: graveyard}}
