format: 1
id: owner-orders-cards-that-die-together
title: The owner of two creatures that die together chooses which is on top of the graveyard
rules:
  2026-04: ["404.3"]
notes: "Shallow Grave returns the top creature card."
players:
  - name: Alex
    hand: [Pyroclasm]
    battlefield: [2 Mountain]
  - name: Bianca
    hand: [Shallow Grave]
    battlefield: [Grizzly Bears, Gray Ogre, 2 Swamp]
steps:
  - {cast: Pyroclasm, by: Alex}
branches:
  - name: bears-on-top
    steps:
      - resolve: all
        choices:
          - {by: Bianca, order: [Grizzly Bears, Gray Ogre]}
        shows: ["404.3"]
      - {cast: Shallow Grave, by: Bianca}
      - resolve: all
      - expect:
          cards: {Grizzly Bears: {zone: battlefield}, Gray Ogre: {zone: graveyard}}
  - name: ogre-on-top
    steps:
      - resolve: all
        choices:
          - {by: Bianca, order: [Gray Ogre, Grizzly Bears]}
        shows: ["404.3"]
      - {cast: Shallow Grave, by: Bianca}
      - resolve: all
      - expect:
          cards: {Gray Ogre: {zone: battlefield}, Grizzly Bears: {zone: graveyard}}
