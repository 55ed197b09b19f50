format: 1
id: deathtouch-on-a-spell
title: A spell with deathtouch destroys the creature that it damages
rules:
  2026-04: ["702.2d"]
players:
  - name: Alex
    battlefield: ["Judith, Carnage Connoisseur", Mountain]
    hand: [Firebolt]
  - name: Bianca
    battlefield: [Craw Wurm]
steps:
  - {cast: Firebolt, by: Alex, targets: [Craw Wurm], choices: [{by: Alex, mode: 1}]}
  - resolve: all
  - expect:
      cards: {Craw Wurm: {zone: graveyard}}
