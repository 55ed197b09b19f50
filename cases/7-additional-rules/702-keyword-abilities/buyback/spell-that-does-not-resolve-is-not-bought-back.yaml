format: 1
id: spell-that-does-not-resolve-is-not-bought-back
title: A spell with buyback goes to the graveyard if its target is gone
rules:
  2026-04: ["608.2b", "608.2n", "702.27a"]
players:
  - name: Alex
    battlefield: [5 Mountain]
    hand: [Searing Touch]
  - name: Bianca
    battlefield: [Blood Pet]
steps:
  - {cast: Searing Touch, by: Alex, targets: [Blood Pet], choices: [{by: Alex, accept: true}]}
  - {tap_for_mana: Blood Pet, by: Bianca}
  - resolve: all
  - expect: {cards: {Searing Touch: {zone: graveyard}}}
