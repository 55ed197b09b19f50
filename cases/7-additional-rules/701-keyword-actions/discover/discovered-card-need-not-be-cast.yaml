format: 1
id: discovered-card-need-not-be-cast
title: The card that is put into the hand is still the discovered card
rules:
  2026-04: ["701.57c"]
players:
  - name: Alex
    battlefield: [7 Mountain]
    hand: [Hit the Mother Lode]
    library: [Island, Craw Wurm, Grizzly Bears]
  - name: Bianca
steps:
  - {cast: Hit the Mother Lode, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, accept: false}
  - expect:
      cards: {Craw Wurm: {zone: hand}}
      count: [{token: Treasure, is: 4}]
