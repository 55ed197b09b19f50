format: 1
id: exchange-fails-if-life-cannot-be-gained
title: Tree of Redemption exchanges nothing for a player who would gain life and can't
rules:
  2026-04: ["119.7"]
players:
  - {name: Alex, life: 5, battlefield: [Tree of Redemption]}
  - {name: Bianca, hand: [Skullcrack], battlefield: [2 Mountain]}
steps:
  - {activate: Tree of Redemption, by: Alex}
  - {cast: Skullcrack, by: Bianca, targets: [Bianca]}
  - resolve: all
  - expect: {players: {Alex: {life: 5}}, cards: {Tree of Redemption: {toughness: 13, tapped: true}}}
