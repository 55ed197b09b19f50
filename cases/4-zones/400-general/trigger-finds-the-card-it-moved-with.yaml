format: 1
id: trigger-finds-the-card-it-moved-with
title: The trigger of Endless Cockroaches finds the card in the graveyard, but not once it has been exiled from there
rules:
  2026-04: ["400.7e"]
players:
  - name: Alex
    battlefield: [Endless Cockroaches]
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain, Tormod's Crypt]
steps:
  - {cast: Shock, by: Bianca, targets: [Endless Cockroaches]}
  - resolve: top
branches:
  - name: left-there
    steps:
      - resolve: all
      - expect:
          cards: {Endless Cockroaches: {zone: hand}}
  - name: exiled
    steps:
      - {activate: Tormod's Crypt, by: Bianca, targets: [Alex]}
      - resolve: all
      - expect:
          cards: {Endless Cockroaches: {zone: exile}}
