format: 1
id: emblems-and-tokens-do-not-join-a-restarted-game
title: "Only cards go on into a restarted game: an emblem and a token are gone"
rules:
  2026-04: ["727.1", "727.2"]
players:
  - name: Alex
    battlefield: [{card: Karn Liberated, counters: {loyalty: 14}}, {card: "Elspeth, Knight-Errant", as: elspeth, counters: {loyalty: 8}}, {token: Treasure}]
    library: [10 Plains]
  - name: Bianca
steps:
  - {activate: elspeth, by: Alex, ability: "-8"}
  - resolve: all
  - {activate: Karn Liberated, by: Alex, ability: "-14"}
  - resolve: all
  - expect: {players: {Alex: {emblems: 0, hand: 7, library: 5}}}
