format: 1
id: murder-cannot-target-white-knight
title: A black spell cannot target a creature with protection from black
rules:
  2026-04: ["702.16b"]
players:
  - {name: Alex, hand: [Murder], battlefield: [3 Swamp]}
  - {name: Bianca, battlefield: [White Knight, Hill Giant]}
steps:
  - {cast: Murder, by: Alex, targets: [White Knight], refused: true}
  - {cast: Murder, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: graveyard}}}
