format: 1
id: escapes-with-counters
title: Only a creature that escaped enters with its escape counters
rules:
  2026-04: ["702.138b", "702.138c"]
players:
  - name: Alex
    battlefield: [5 Swamp]
    hand: [{card: Underworld Charger, as: fresh}]
    graveyard: [{card: Underworld Charger, as: dead}, Grizzly Bears, Hill Giant, Craw Wurm]
  - name: Bianca
branches:
  - name: escaped
    steps:
      - cast: dead
        by: Alex
        using: escape
        choices:
          - {by: Alex, pick: [Grizzly Bears, Hill Giant, Craw Wurm], if_asked: true}
      - resolve: all
      - expect:
          cards: {dead: {zone: battlefield, counters: {"+1/+1": 2}}}
  - name: from hand
    steps:
      - {cast: fresh, by: Alex}
      - resolve: all
      - expect:
          cards: {fresh: {zone: battlefield, counters: {"+1/+1": 0}}}
