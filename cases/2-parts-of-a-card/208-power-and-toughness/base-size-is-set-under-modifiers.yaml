format: 1
id: base-size-is-set-under-modifiers
title: A creature given base power and toughness 1/1 keeps its counter and its Anthem bonus
rules:
  2026-04: ["208.4a"]
players:
  - name: Alex
    hand: [Eaten by Piranhas]
    battlefield: [2 Island, Glorious Anthem, {card: Craw Wurm, counters: {+1/+1: 1}}]
  - name: Bianca
steps:
  - {cast: Eaten by Piranhas, by: Alex, targets: [Craw Wurm]}
  - resolve: all
  - expect: {cards: {Craw Wurm: {power: 3, toughness: 3}}}
