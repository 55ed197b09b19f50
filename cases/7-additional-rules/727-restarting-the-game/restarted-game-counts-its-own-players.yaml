format: 1
id: restarted-game-counts-its-own-players
title: A game restarted with two players left is a two-player game, so the first draw is skipped; with three it is not
rules:
  2026-04: ["727.1", "103.8a"]
players:
  - name: Alex
    battlefield: [{card: Karn Liberated, counters: {loyalty: 14}}]
  - name: Bianca
  - name: Carissa
branches:
  - name: two left
    steps:
      - {concede: Carissa}
      - {activate: Karn Liberated, by: Alex, ability: "-14"}
      - resolve: all
      - advance: main-1
      - expect: {players: {Alex: {hand: 7}}}
  - name: three
    steps:
      - {activate: Karn Liberated, by: Alex, ability: "-14"}
      - resolve: all
      - advance: main-1
      - expect: {players: {Alex: {hand: 8}}}
