format: 1
id: wither-gives-a-planeswalker-no-counters
title: Damage from a source with wither takes loyalty from a planeswalker, and gives it no -1/-1 counters
rules:
  2026-04: ["120.3c", "120.3d"]
players:
  - name: Alex
    battlefield: [Scuzzback Scrapper]
  - name: Bianca
    battlefield: [{card: "Ajani, Caller of the Pride", as: ajani}]
steps:
  - {attack: {Scuzzback Scrapper: ajani}, by: Alex}
  - advance: end-combat
  - expect: {cards: {ajani: {counters: {loyalty: 3, -1/-1: 0}}}}
