format: 1
id: aura-spell-targets-by-its-enchant-ability
title: An Aura with enchant creature can't be cast at a land or at a creature with shroud
rules:
  2026-04: ["303.4a"]
players:
  - name: Alex
    hand: [Holy Strength]
    battlefield: [Grizzly Bears, Plains, Mountain, Elvish Lookout]
  - name: Bianca
steps:
  - {cast: Holy Strength, by: Alex, targets: [Mountain], refused: true}
  - {cast: Holy Strength, by: Alex, targets: [Elvish Lookout], refused: true}
  - {cast: Holy Strength, by: Alex, targets: [Grizzly Bears]}
  - expect:
      game: {stack: [Holy Strength]}
