format: 1
id: exile-until-ends-without-the-stack
title: "The card exiled by Banishing Light returns as soon as it leaves, with no trigger"
rules:
  2026-04: ["610.3"]
players:
  - name: Alex
    hand: [Banishing Light]
    battlefield: [3 Plains]
  - name: Bianca
    hand: [Disenchant]
    battlefield: [2 Plains, Grizzly Bears]
steps:
  - {cast: Banishing Light, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Grizzly Bears], if_asked: true}]}
  - expect: {cards: {Grizzly Bears: {zone: exile}}}
  - {cast: Disenchant, by: Bianca, targets: [Banishing Light]}
  - resolve: top
  - expect: {cards: {Grizzly Bears: {zone: battlefield}}, game: {stack: 0}}
