format: 1
id: color-that-was-never-chosen-changes-nothing
title: A permanent that becomes a copy of Shifting Sky has no chosen colour, and changes no colours
rules:
  2026-04: ["607.5a"]
players:
  - name: Alex
    battlefield: [Mirage Mirror, 4 Plains]
    hand: [Disenchant]
  - name: Bianca
    battlefield: [{card: Shifting Sky, chosen: {color: red}}, Grizzly Bears]
steps:
  - {activate: Mirage Mirror, by: Alex, targets: [Shifting Sky]}
  - resolve: all
  - {cast: Disenchant, by: Alex, targets: [Shifting Sky]}
  - resolve: all
  - expect: {cards: {Mirage Mirror: {name: Shifting Sky}, Grizzly Bears: {colors: [green]}}}
