format: 1
id: blood-token
title: A Blood is sacrificed with one mana and a discard to draw a card
rules:
  2026-04: ["111.10g"]
players:
  - name: Alex
    hand: [Voldaren Epicure, Grizzly Bears]
    battlefield: [2 Mountain]
    library: [Hill Giant]
  - name: Bianca
steps:
  - {cast: Voldaren Epicure, by: Alex}
  - resolve: all
  - activate: {token: Blood}
    by: Alex
    choices:
      - {by: Alex, pick: [Grizzly Bears], if_asked: true}
  - resolve: all
  - expect:
      players: {Alex: {hand: [Hill Giant], graveyard: [Grizzly Bears]}}
      count: [{token: Blood, is: 0}]
