format: 1
id: damage-is-marked-and-toughness-stays
title: Ordinary damage is marked on a creature and leaves its toughness alone
rules:
  2026-04: ["120.3e"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {cast: Shock, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: battlefield, damage: 2, toughness: 3, counters: {-1/-1: 0}}}}
