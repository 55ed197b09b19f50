format: 1
id: escape-casts-from-the-graveyard
title: An escaping spell exiles other cards and goes back to the graveyard
rules:
  2026-04: ["702.138a"]
players:
  - name: Alex
    battlefield: [4 Swamp]
    graveyard: [Fruit of Tizerus, Grizzly Bears, Hill Giant, Craw Wurm]
  - name: Bianca
steps:
  - cast: Fruit of Tizerus
    by: Alex
    targets: [Bianca]
    using: escape
    choices:
      - {by: Alex, pick: [Grizzly Bears, Hill Giant, Craw Wurm], if_asked: true}
  - resolve: all
  - expect:
      players: {Bianca: {life: 18}, Alex: {exile: 3, graveyard: [Fruit of Tizerus]}}
      count: [{is: 4, name: Swamp, tapped: true}]
