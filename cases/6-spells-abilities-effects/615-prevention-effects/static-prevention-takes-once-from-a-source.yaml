format: 1
id: static-prevention-takes-once-from-a-source
title: Urza's Armor prevents 1 of all that a source deals at once
rules:
  2026-04: ["615.10"]
players:
  - {name: Alex, battlefield: [Cuombajj Witches]}
  - {name: Bianca, battlefield: [Urza's Armor]}
steps:
  - {activate: Cuombajj Witches, by: Alex, targets: [Bianca], choices: [{by: Bianca, pick: [Bianca]}], shows: []}
  - resolve: all
  - expect: {players: {Bianca: {life: 19}}}
