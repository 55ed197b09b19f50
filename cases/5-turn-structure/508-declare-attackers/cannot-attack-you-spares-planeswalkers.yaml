format: 1
id: cannot-attack-you-spares-planeswalkers
title: A creature that can't attack a player may attack their planeswalker
rules:
  2026-04: ["508.1c"]
players:
  - {name: Alex, battlefield: [Hill Giant]}
  - {name: Bianca, battlefield: [Form of the Dragon, {card: "Ajani, Caller of the Pride", as: ajani}]}
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex, refused: true}
  - {attack: {Hill Giant: ajani}, by: Alex}
  - expect: {cards: {Hill Giant: {attacks: ajani}}}
