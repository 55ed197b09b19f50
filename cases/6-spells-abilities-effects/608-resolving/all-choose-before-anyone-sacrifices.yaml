format: 1
id: all-choose-before-anyone-sacrifices
title: "For Innocent Blood both players choose, and only then are the creatures sacrificed together"
rules:
  2026-04: ["608.2e"]
players:
  - name: Alex
    hand: [Innocent Blood]
    battlefield: [Swamp, Grizzly Bears, Craw Wurm]
  - name: Bianca
    battlefield: [Hill Giant, Gray Ogre]
steps:
  - {cast: Innocent Blood, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Grizzly Bears]}
      - {by: Bianca, pick: [Hill Giant], expect: {cards: {Grizzly Bears: {zone: battlefield}}}}
  - expect: {cards: {Grizzly Bears: {zone: graveyard}, Hill Giant: {zone: graveyard}}}
