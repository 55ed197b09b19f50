format: 1
id: nonlegendary-planeswalkers-are-no-rivals
title: A planeswalker and a token copy of it that is not legendary both stay
rules:
  2026-04: ["704.5j"]
players:
  - name: Alex
    battlefield: [{card: Jace Beleren, as: first}, 2 Plains, 3 Island]
    hand: [Dedicated Dollmaker, {card: Jace Beleren, as: second}]
  - name: Bianca
steps:
  - {cast: Dedicated Dollmaker, by: Alex, pay: [2 Plains]}
  - {resolve: all, choices: [{by: Alex, pick: [first]}]}
  - {cast: second, by: Alex}
  - resolve: all
  - expect: {count: [{name: Jace Beleren, is: 2}]}
