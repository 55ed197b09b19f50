format: 1
id: layers-are-reapplied-at-once
title: Honor of the Pure's bonus follows each change of a creature's colour
rules:
  2026-04: ["613.5", "613.1e", "613.9"]
examples: ["613.5-1"]
players:
  - name: Alex
    hand: [Purelace, Chaoslace]
    battlefield: [Honor of the Pure, Walking Corpse, Plains, Mountain]
  - name: Bianca
steps:
  - {cast: Purelace, by: Alex, targets: [Walking Corpse]}
  - resolve: all
  - expect: {cards: {Walking Corpse: {power: 3, toughness: 3}}}
  - {cast: Chaoslace, by: Alex, targets: [Walking Corpse]}
  - resolve: all
  - expect: {cards: {Walking Corpse: {power: 2, toughness: 2}}}
