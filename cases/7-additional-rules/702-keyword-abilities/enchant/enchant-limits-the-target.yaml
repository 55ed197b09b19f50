format: 1
id: enchant-limits-the-target
title: An Aura with enchant creature can't be cast at a land
rules:
  2026-04: ["702.5a"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Plains]
    hand: [Holy Strength]
  - name: Bianca
    battlefield: [Forest]
steps:
  - {cast: Holy Strength, by: Alex, targets: [Forest], refused: true}
  - {cast: Holy Strength, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      cards: {Holy Strength: {attached_to: Grizzly Bears}}
