format: 1
id: restart-leaves-out-the-departed
title: A player who has left is not in a restarted game
rules:
  2026-04: ["727.1"]
players:
  - {name: Alex, battlefield: [{card: Karn Liberated, counters: {loyalty: 17}}]}
  - {name: Bianca, battlefield: [Hill Giant], life: 3}
  - {name: Carissa}
  - {name: Dan}
steps:
  - {activate: Karn Liberated, by: Alex, targets: [Hill Giant], ability: "-3"}
  - resolve: all
  - concede: Carissa
  - advance: {turn: Alex, step: main-1}
  - {activate: Karn Liberated, by: Alex, ability: "-14"}
  - resolve: all
  - advance: main-1
  - expect: {players: {Bianca: {life: 20, hand: 7}, Carissa: {status: lost}}}
  - {expect: {cards: {Hill Giant: {controller: Alex, summoning_sick: false}}}, shows: []}
