format: 1
id: all-your-life-may-be-paid
title: A player may pay exactly the life that they have, and no more
rules:
  2026-04: ["119.4"]
players:
  - {name: Alex, life: 2, battlefield: [Greed, Swamp, Platinum Angel]}
  - {name: Bianca, life: 1, battlefield: [Greed, Swamp]}
steps:
  - {activate: Alex's Greed, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {life: 0, hand: 1}}}
  - {activate: Bianca's Greed, by: Bianca, refused: true}
