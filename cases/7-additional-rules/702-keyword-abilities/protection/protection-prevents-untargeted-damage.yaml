format: 1
id: protection-prevents-untargeted-damage
title: Protection from red prevents Pyroclasm's damage
rules:
  2026-04: ["702.16e"]
players:
  - name: Alex
    battlefield: [2 Mountain]
    hand: [Pyroclasm]
  - name: Bianca
    battlefield: [Paladin en-Vec, Grizzly Bears]
steps:
  - {cast: Pyroclasm, by: Alex}
  - resolve: all
  - expect:
      cards:
        Paladin en-Vec: {zone: battlefield, damage: 0}
        Grizzly Bears: {zone: graveyard}
