format: 1
id: size-chosen-on-entry-is-zero-elsewhere
title: Primal Clay, whose size is chosen as it enters, is 0/0 in the graveyard
rules:
  2026-04: ["208.2b"]
players:
  - name: Alex
    graveyard: [Primal Clay]
  - name: Bianca
steps:
  - expect: {cards: {Primal Clay: {power: 0, toughness: 0}}}
