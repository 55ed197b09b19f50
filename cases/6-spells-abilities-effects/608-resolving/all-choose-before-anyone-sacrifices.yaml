format: 1
id: all-choose-before-anyone-sacrifices
title: "For Barter in Blood both players choose, and only then are the creatures sacrificed together"
rules:
  2026-04: ["608.2e"]
players:
  - name: Alex
    hand: [Barter in Blood]
    battlefield: [4 Swamp, Grizzly Bears, Memnite, Craw Wurm]
  - name: Bianca
    battlefield: [Hill Giant, Ornithopter, Gray Ogre]
steps:
  - {cast: Barter in Blood, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Grizzly Bears, Memnite]}
      - {by: Bianca, pick: [Hill Giant, Ornithopter], expect: {cards: {Grizzly Bears: {zone: battlefield}}}}
  - expect: {cards: {Grizzly Bears: {zone: graveyard}, Hill Giant: {zone: graveyard}}}
