format: 1
id: compleated-costs-loyalty
title: A compleated planeswalker has two less loyalty if life paid for its Phyrexian symbol
rules:
  2026-04: ["702.150a"]
players:
  - {name: Alex, hand: [{card: "Jace, the Perfected Mind", as: jace}], battlefield: [4 Island]}
  - {name: Bianca}
branches:
  - name: life
    steps:
      - {cast: jace, by: Alex, pay: [3 Island, {life: 2}]}
      - resolve: all
      - expect: {cards: {jace: {zone: battlefield, loyalty: 3}}}
  - name: mana
    steps:
      - {cast: jace, by: Alex, pay: [4 Island]}
      - resolve: all
      - expect: {cards: {jace: {zone: battlefield, loyalty: 5}}}
