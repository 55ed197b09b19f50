format: 1
id: delayed-trigger-with-a-duration-triggers-each-time
title: False Cure triggers each time that life is gained in the turn, and not in the next
rules:
  2026-04: ["603.7b"]
players:
  - name: Alex
    battlefield: [2 Swamp]
    hand: [False Cure]
  - name: Bianca
    battlefield: [{card: Wellwisher, as: first}, {card: Wellwisher, as: second}]
steps:
  - {cast: False Cure, by: Alex}
  - resolve: all
  - {activate: first, by: Bianca}
  - resolve: all
  - {activate: second, by: Bianca}
  - resolve: all
  - expect: {players: {Bianca: {life: 16}}}
  - advance: {turn: Bianca, step: upkeep}
  - {activate: first, by: Bianca}
  - resolve: all
  - expect: {players: {Bianca: {life: 18}}}
