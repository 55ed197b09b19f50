format: 1
id: transformed-permanent-copies-the-creature-not-the-adventure
title: A transformed permanent that copies an adventurer creature becomes that creature
rules:
  2026-04: ["707.2", "712.8e"]
players:
  - name: Alex
    hand: [Fleeting Reflection]
    battlefield: [Besotted Knight, {card: Delver of Secrets, transformed: true}, 2 Island]
  - name: Bianca
steps:
  - {cast: Fleeting Reflection, by: Alex, targets: [Delver of Secrets, Besotted Knight]}
  - resolve: all
  - expect:
      cards: {Delver of Secrets: {name: Besotted Knight, power: 3, toughness: 3}}
