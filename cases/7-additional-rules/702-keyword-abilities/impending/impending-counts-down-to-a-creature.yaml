format: 1
id: impending-counts-down-to-a-creature
title: An impending permanent is no creature until its last time counter goes
rules:
  2026-04: ["702.176a"]
players:
  - {name: Alex, hand: [{card: Overlord of the Mistmoors, as: lord}], battlefield: [7 Plains]}
  - {name: Bianca}
branches:
  - name: impending
    steps:
      - {cast: lord, by: Alex, using: impending}
      - resolve: all
      - expect: {cards: {lord: {types: [Enchantment], counters: {time: 4}}}}
      - advance: {turn: Alex, step: upkeep}
      - expect: {cards: {lord: {counters: {time: 3}}}}
      - advance: {turn: Alex, step: upkeep}
      - advance: {turn: Alex, step: upkeep}
      - expect: {cards: {lord: {types: [Enchantment]}}}
      - advance: {turn: Alex, step: upkeep}
      - expect: {cards: {lord: {types: [Enchantment, Creature], counters: {time: 0}}}}
  - name: plain
    steps:
      - {cast: lord, by: Alex}
      - resolve: all
      - expect: {cards: {lord: {zone: battlefield, types: [Enchantment, Creature], counters: {time: 0}}}}
