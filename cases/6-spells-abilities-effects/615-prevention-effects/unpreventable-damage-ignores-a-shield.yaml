format: 1
id: unpreventable-damage-ignores-a-shield
title: Damage that cannot be prevented is dealt in full and does not use up the shield
rules:
  2026-04: ["615.12"]
players:
  - name: Alex
    hand: [Pinpoint Avalanche, Shock]
    battlefield: [6 Mountain]
  - name: Bianca
    hand: [Healing Salve]
    battlefield: [Plains, Indomitable Ancients]
steps:
  - {cast: Healing Salve, by: Bianca, targets: [Indomitable Ancients], modes: [2]}
  - resolve: all
  - {cast: Pinpoint Avalanche, by: Alex, targets: [Indomitable Ancients]}
  - resolve: all
  - expect: {cards: {Indomitable Ancients: {damage: 4}}}
  - {cast: Shock, by: Alex, targets: [Indomitable Ancients]}
  - resolve: all
  - expect: {cards: {Indomitable Ancients: {damage: 4}}}
