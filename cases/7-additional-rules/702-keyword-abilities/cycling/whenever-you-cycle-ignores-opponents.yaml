format: 1
id: whenever-you-cycle-ignores-opponents
title: "\"Whenever you cycle\" triggers only for the player who cycles"
rules:
  2026-04: ["702.29c"]
players:
  - name: Alex
    hand: [Barren Moor]
    battlefield: [Drannith Healer, Swamp]
  - name: Bianca
    battlefield: [Drannith Healer]
steps:
  - {activate: Barren Moor, by: Alex, ability: cycling}
  - resolve: all
  - expect: {players: {Alex: {life: 21}, Bianca: {life: 20}}}
