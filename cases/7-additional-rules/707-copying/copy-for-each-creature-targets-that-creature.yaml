format: 1
id: copy-for-each-creature-targets-that-creature
title: A creature becomes the target of the copy that is made for it
rules:
  2026-04: ["707.10d"]
players:
  - name: Alex
    battlefield: ["Zada, Hedron Grinder", Phantasmal Bear, Forest]
    hand: [Giant Growth]
  - name: Bianca
steps:
  - {cast: Giant Growth, by: Alex, targets: ["Zada, Hedron Grinder"]}
  - resolve: all
  - expect: {cards: {Phantasmal Bear: {zone: graveyard}, "Zada, Hedron Grinder": {power: 6}}}
