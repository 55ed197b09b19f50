format: 1
id: tax-applies-to-an-alternative-cost
title: Under Thalia, Fireblast's alternative cost needs one mana as well
rules:
  2026-04: ["118.9d"]
players:
  - name: Alex
    hand: [Fireblast, Forest]
    battlefield: [{card: 2 Mountain, tapped: true}]
  - name: Bianca
    battlefield: ["Thalia, Guardian of Thraben"]
steps:
  - cast: Fireblast
    by: Alex
    targets: [Bianca]
    using: alternative
    refused: true
    choices:
      - {by: Alex, pick: [2 Mountain], if_asked: true}
  - {play: Forest, by: Alex}
  - cast: Fireblast
    by: Alex
    targets: [Bianca]
    using: alternative
    choices:
      - {by: Alex, pick: [2 Mountain], if_asked: true}
  - resolve: all
  - expect: {cards: {Forest: {tapped: true}}, players: {Bianca: {life: 16}}}
