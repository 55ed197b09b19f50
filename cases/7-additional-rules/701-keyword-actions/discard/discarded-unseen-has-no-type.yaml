format: 1
id: discarded-unseen-has-no-type
title: A card discarded unseen to the library counts as no kind of card
rules:
  2026-04: ["701.9c"]
notes: Library of Leng hides the card, so the conniving creature sees no nonland card.
players:
  - name: Alex
    battlefield: [Library of Leng, 2 Plains]
    hand: [{card: Raffine's Informant, as: wizard}, Forest]
    library: [Grizzly Bears, Hill Giant]
  - name: Bianca
branches:
  - name: to the library
    steps:
      - {cast: wizard, by: Alex}
      - resolve: all
        choices:
          - {by: Alex, pick: [Grizzly Bears]}
          - {by: Alex, accept: true}
      - expect:
          cards: {wizard: {counters: {"+1/+1": 0}}, Grizzly Bears: {zone: library}}
  - name: to the graveyard
    steps:
      - {cast: wizard, by: Alex}
      - resolve: all
        choices:
          - {by: Alex, pick: [Grizzly Bears]}
          - {by: Alex, accept: false}
      - expect:
          cards: {wizard: {counters: {"+1/+1": 1}}, Grizzly Bears: {zone: graveyard}}
        shows: []
