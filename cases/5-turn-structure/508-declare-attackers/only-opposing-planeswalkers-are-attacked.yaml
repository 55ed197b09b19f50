format: 1
id: only-opposing-planeswalkers-are-attacked
title: A creature attacks an opponent's planeswalker, and not its controller's own or a creature
rules:
  2026-04: ["508.1b"]
players:
  - {name: Alex, battlefield: [Hill Giant, Sorin Markov]}
  - {name: Bianca, battlefield: [Jace Beleren, Grizzly Bears]}
steps:
  - {attack: {Hill Giant: Sorin Markov}, by: Alex, refused: true}
  - {attack: {Hill Giant: Grizzly Bears}, by: Alex, refused: true}
  - {attack: {Hill Giant: Jace Beleren}, by: Alex}
  - expect: {cards: {Hill Giant: {attacks: Jace Beleren}}}
