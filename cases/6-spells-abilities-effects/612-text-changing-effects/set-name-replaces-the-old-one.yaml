format: 1
id: set-name-replaces-the-old-one
title: A creature under Witness Protection has only its new name
rules:
  2026-04: ["612.8"]
players:
  - name: Alex
    hand: [Witness Protection]
    battlefield: [Island]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {cast: Witness Protection, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect: {cards: {Hill Giant: {name: Legitimate Businessperson}}}
