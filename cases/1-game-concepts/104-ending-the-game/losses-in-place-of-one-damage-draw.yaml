format: 1
id: losses-in-place-of-one-damage-draw
title: Two players who lose in place of the same damage draw
rules:
  2026-04: ["104.4a"]
players:
  - {name: Alex, battlefield: [Nefarious Lich, Cuombajj Witches]}
  - {name: Bianca, battlefield: [Nefarious Lich]}
steps:
  - {activate: Cuombajj Witches, by: Alex, targets: [Bianca], choices: [{by: Bianca, pick: [Alex]}], shows: []}
  - resolve: all
  - expect: {players: {Alex: {status: drew}, Bianca: {status: drew}}}
