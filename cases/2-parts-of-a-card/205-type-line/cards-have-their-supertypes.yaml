format: 1
id: cards-have-their-supertypes
title: Basic, legendary, snow and world are supertypes, and a card can have two
rules:
  2026-04: ["205.4a"]
players:
  - name: Alex
    battlefield: [Snow-Covered Island, Rath's Edge, Concordant Crossroads, Grizzly Bears]
  - name: Bianca
steps:
  - expect:
      cards: {Snow-Covered Island: {supertypes: [Basic, Snow]}, Rath's Edge: {supertypes: [Legendary]}, Concordant Crossroads: {supertypes: [World]}, Grizzly Bears: {supertypes: []}}
