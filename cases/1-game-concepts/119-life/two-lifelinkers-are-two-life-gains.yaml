format: 1
id: two-lifelinkers-are-two-life-gains
title: Two creatures with lifelink that deal damage together trigger Ajani's Pridemate twice
rules:
  2026-04: ["119.9"]
players:
  - name: Alex
    battlefield: [{card: Child of Night, as: first}, {card: Child of Night, as: second}, Ajani's Pridemate]
  - name: Bianca
steps:
  - {attack: {first: Bianca, second: Bianca}, by: Alex}
  - advance: end-combat
  - expect: {players: {Alex: {life: 24}}, cards: {Ajani's Pridemate: {counters: {+1/+1: 2}}}}
