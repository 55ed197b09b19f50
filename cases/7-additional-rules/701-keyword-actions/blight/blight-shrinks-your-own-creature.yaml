format: 1
id: blight-shrinks-your-own-creature
title: Blight 1 puts a -1/-1 counter on a creature of its player's choice and control
rules:
  2026-04: ["701.68a"]
players:
  - {name: Alex, battlefield: [Gristle Glutton, Hill Giant, Forest]}
  - {name: Bianca, battlefield: [Craw Wurm]}
steps:
  - activate: Gristle Glutton
    by: Alex
    choices:
      - {by: Alex, pick: [Hill Giant], offered: [Hill Giant, Gristle Glutton]}
  - expect: {cards: {Hill Giant: {counters: {-1/-1: 1}}}}
