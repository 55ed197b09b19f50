format: 1
id: restart-ignores-range
title: Restarting the game takes in every player still in it, however far away
rules:
  2014-07: ["801.17"]
  2026-04: ["801.17"]
notes: >-
  Fay is opposite Alex and Karn. She starts again like the rest, with 20 life, seven cards and nothing
  on the battlefield. Eli left before the restart and is dealt no hand.
game: {range: 1}
players:
  - name: Alex
    battlefield: [{card: Karn Liberated, counters: {loyalty: 15}}]
  - {name: Dana, life: 9}
  - name: Eli
  - {name: Fay, life: 5, battlefield: [Serra Angel]}
  - name: Carissa
  - name: Rob
steps:
  - concede: Eli
  - activate: Karn Liberated
    by: Alex
    ability: "-14"
  - resolve: all
  - expect:
      game: {turn: Alex, step: upkeep}
      players:
        Dana: {life: 20, hand: 7}
        Eli: {hand: 0}
        Fay: {status: playing, life: 20, hand: 7, battlefield: 0}
