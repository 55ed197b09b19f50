format: 1
id: controller-chooses-before-owner
title: A permanent's controller, not its owner, chooses between replacement effects
rules:
  2008-10: ["419.9a"]
  2026-04: ["616.1"]
notes: >-
  Alex takes Bianca's Defender, so its ability protects his Clerics and the choice is his.
  Preventing first leaves 1, doubled to 2. Doubling first would deal a lethal 3.
players:
  - name: Alex
    hand: [Mind Control]
    battlefield: [5 Island]
  - name: Bianca
    hand: [Shock]
    battlefield: [Daunting Defender, Furnace of Rath, Mountain]
steps:
  - cast: Mind Control
    by: Alex
    targets: [Daunting Defender]
  - resolve: all
  - cast: Shock
    by: Bianca
    targets: [Daunting Defender]
  - resolve: all
    choices:
      - {by: Alex, first: Daunting Defender}
  - expect:
      cards:
        Daunting Defender: {zone: battlefield, damage: 2}
