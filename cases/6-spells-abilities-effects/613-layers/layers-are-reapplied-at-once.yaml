format: 1
id: layers-are-reapplied-at-once
title: Honor of the Pure's bonus follows each change of a creature's colour
rules:
  2026-04: ["613.5", "613.1e", "613.9"]
examples: ["613.5-1"]
players:
  - name: Alex
    battlefield: [Honor of the Pure, Walking Corpse, Blind Seer, 4 Island]
  - name: Bianca
steps:
  - {activate: Blind Seer, by: Alex, targets: [Walking Corpse]}
  - {resolve: all, choices: [{by: Alex, color: white}]}
  - expect: {cards: {Walking Corpse: {colors: [white]}}}
    shows: ["613.1e"]
  - expect: {cards: {Walking Corpse: {power: 3, toughness: 3}}}
  - {activate: Blind Seer, by: Alex, targets: [Walking Corpse]}
  - {resolve: all, choices: [{by: Alex, color: red}]}
  - expect: {cards: {Walking Corpse: {colors: [red]}}}
    shows: ["613.1e"]
  - expect: {cards: {Walking Corpse: {power: 2, toughness: 2}}}
