format: 1
id: reflexive-trigger-for-repeated-payment
title: Paying Intrepid Adversary's cost twice makes one reflexive trigger
rules:
  2026-04: ["603.12a"]
  2026-06: ["603.12a"]
players:
  - name: Alex
    hand: [Intrepid Adversary]
    battlefield: [6 Plains]
  - name: Bianca
steps:
  - {cast: Intrepid Adversary, by: Alex}
  - resolve: top
  - {resolve: top, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, accept: true, if_asked: true}, {by: Alex, accept: false, if_asked: true}, {by: Alex, number: 2, if_asked: true}]}
  - expect: {game: {stack: 1}}
  - resolve: all
  - expect: {cards: {Intrepid Adversary: {counters: {valor: 2}}}}
