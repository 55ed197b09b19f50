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
    battlefield: [Grizzly Bears, Island]
    hand: [Unsummon]
steps:
  - {cast: Searing Touch, by: Alex, targets: [Grizzly Bears], choices: [{by: Alex, accept: true}]}
  - {cast: Unsummon, by: Bianca, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Searing Touch: {zone: graveyard}}}
