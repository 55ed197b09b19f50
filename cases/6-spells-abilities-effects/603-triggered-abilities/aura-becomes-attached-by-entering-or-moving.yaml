format: 1
id: aura-becomes-attached-by-entering-or-moving
title: An Aura becomes attached to a creature both when it enters on it and when it is moved to it
rules:
  2026-04: ["603.2e", "701.3a"]
players:
  - name: Alex
    battlefield: [Bramble Elemental, Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}, Island, Swamp]
    hand: [Aura Finesse, Unholy Strength]
  - name: Bianca
branches:
  - name: entering
    steps:
      - {cast: Unholy Strength, by: Alex, targets: [Bramble Elemental]}
      - resolve: all
      - expect: {count: [{token: Saproling, is: 2}]}
  - name: moving
    steps:
      - {cast: Aura Finesse, by: Alex, targets: [Holy Strength, Bramble Elemental]}
      - resolve: all
      - expect: {count: [{token: Saproling, is: 2}]}
