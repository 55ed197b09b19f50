format: 1
id: static-prevention-takes-once-from-a-source
title: Daunting Defender prevents 1 of all that a source deals at once
rules:
  2026-04: ["615.10"]
players:
  - {name: Alex, battlefield: [Cuombajj Witches]}
  - {name: Bianca, battlefield: [Daunting Defender]}
steps:
  - {activate: Cuombajj Witches, by: Alex, targets: [Daunting Defender], choices: [{by: Bianca, pick: [Daunting Defender]}], shows: []}
  - resolve: all
  - expect: {cards: {Daunting Defender: {damage: 1}}}
