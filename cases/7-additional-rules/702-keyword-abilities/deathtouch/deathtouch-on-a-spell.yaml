format: 1
id: deathtouch-on-a-spell
title: A spell with deathtouch destroys the creature that it damages
rules:
  2026-04: ["702.2d"]
players:
  - name: Alex
    battlefield: [Pestilent Spirit, Mountain]
    hand: [Firebolt]
  - name: Bianca
    battlefield: [Craw Wurm]
steps:
  - {cast: Firebolt, by: Alex, targets: [Craw Wurm]}
  - resolve: all
  - expect:
      cards: {Craw Wurm: {zone: graveyard}}
