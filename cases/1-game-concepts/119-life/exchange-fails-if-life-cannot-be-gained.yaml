format: 1
id: exchange-fails-if-life-cannot-be-gained
title: Tree of Perdition exchanges nothing for a player who would gain life and can't
rules:
  2026-04: ["119.7"]
players:
  - {name: Alex, battlefield: [Tree of Perdition, Giant Cindermaw]}
  - {name: Bianca, life: 5}
steps:
  - {activate: Tree of Perdition, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect: {players: {Bianca: {life: 5}}, cards: {Tree of Perdition: {toughness: 13, tapped: true}}}
