format: 1
id: support-may-have-no-targets
title: A spell with support may be cast with no targets
rules:
  2026-04: ["701.41a"]
players:
  - name: Alex
    hand: [Shoulder to Shoulder]
    battlefield: [3 Plains]
  - name: Bianca
steps:
  - {cast: Shoulder to Shoulder, by: Alex, targets: []}
  - resolve: all
  - expect: {players: {Alex: {hand: 1, graveyard: [Shoulder to Shoulder]}}}
