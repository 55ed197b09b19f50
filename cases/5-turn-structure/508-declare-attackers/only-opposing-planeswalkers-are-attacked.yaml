format: 1
id: only-opposing-planeswalkers-are-attacked
title: A creature attacks an opponent's planeswalker, and not its controller's own or a creature
rules:
  2026-04: ["508.1b"]
players:
  - {name: Alex, battlefield: [Hill Giant, {card: "Sorin, Solemn Visitor", as: sorin}]}
  - {name: Bianca, battlefield: [{card: "Ajani, Caller of the Pride", as: ajani}, Grizzly Bears]}
steps:
  - {attack: {Hill Giant: sorin}, by: Alex, refused: true}
  - {attack: {Hill Giant: Grizzly Bears}, by: Alex, refused: true}
  - {attack: {Hill Giant: ajani}, by: Alex}
  - expect: {cards: {Hill Giant: {attacks: ajani}}}
