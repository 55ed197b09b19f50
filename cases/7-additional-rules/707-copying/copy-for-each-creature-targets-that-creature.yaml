format: 1
id: copy-for-each-creature-targets-that-creature
title: A creature becomes the target of the copy that is made for it
rules:
  2026-04: ["707.10d"]
players:
  - name: Alex
    battlefield: [Mirrorwing Dragon, Skulking Ghost, Forest]
    hand: [Giant Growth]
  - name: Bianca
steps:
  - {cast: Giant Growth, by: Alex, targets: [Mirrorwing Dragon]}
  - resolve: all
  - expect: {cards: {Skulking Ghost: {zone: graveyard}, Mirrorwing Dragon: {power: 7}}}
