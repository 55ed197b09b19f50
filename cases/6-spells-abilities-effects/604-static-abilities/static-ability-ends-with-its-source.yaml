format: 1
id: static-ability-ends-with-its-source
title: Glorious Anthem applies with no trigger from the moment it enters until it leaves
rules:
  2026-04: ["604.1", "604.2", "611.3b"]
players:
  - name: Alex
    hand: [Glorious Anthem]
    battlefield: [3 Plains, Grizzly Bears]
  - name: Bianca
    hand: [Disenchant]
    battlefield: [2 Plains]
steps:
  - {cast: Glorious Anthem, by: Alex}
  - expect: {cards: {Grizzly Bears: {power: 2, toughness: 2}}}
  - resolve: top
  - expect: {cards: {Grizzly Bears: {power: 3, toughness: 3}}, game: {stack: 0}}
  - {cast: Disenchant, by: Bianca, targets: [Glorious Anthem]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 2, toughness: 2}}}
