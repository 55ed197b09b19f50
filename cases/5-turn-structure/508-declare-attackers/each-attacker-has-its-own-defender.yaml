format: 1
id: each-attacker-has-its-own-defender
title: One attacker hits the planeswalker and the other the player, as declared
rules:
  2026-04: ["508.1b", "510.1b"]
players:
  - name: Alex
    battlefield: [Hill Giant, Grizzly Bears]
  - name: Bianca
    battlefield: [{card: "Ajani, Caller of the Pride", as: ajani}]
steps:
  - {attack: {Hill Giant: Bianca, Grizzly Bears: ajani}, by: Alex}
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 17}}
      cards: {ajani: {loyalty: 2}}
