format: 1
id: split-card-has-both-types
title: A card with an instant half and a sorcery half is both in the graveyard
rules:
  2026-04: ["709.4c"]
players:
  - name: Alex
    battlefield: [Tarmogoyf]
    graveyard: [Destined]
  - name: Bianca
steps:
  - expect:
      cards: {Tarmogoyf: {power: 2, toughness: 3}}
