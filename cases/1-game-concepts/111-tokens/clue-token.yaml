format: 1
id: clue-token
title: A Clue is a colorless artifact that is sacrificed with two mana to draw a card
rules:
  2026-04: ["111.10f"]
players:
  - name: Alex
    hand: [Thraben Inspector]
    battlefield: [3 Plains]
  - name: Bianca
steps:
  - {cast: Thraben Inspector, by: Alex}
  - resolve: all
  - expect: {count: [{token: Clue, types: [Artifact], colors: [], is: 1}]}
  - {activate: {token: Clue}, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {hand: 1}}, count: [{token: Clue, is: 0}, {name: Plains, tapped: true, is: 3}]}
