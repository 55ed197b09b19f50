format: 1
id: amplify-counts-revealed-kin
title: Amplify gives a counter for each revealed card that shares a creature type
rules:
  2026-04: ["702.38a"]
players:
  - {name: Alex, hand: [Glowering Rogon, Enormous Baloth, Rumbling Baloth, Hill Giant], battlefield: [6 Forest]}
  - {name: Bianca}
steps:
  - {cast: Glowering Rogon, by: Alex}
branches:
  - name: two
    steps:
      - {resolve: all, choices: [{by: Alex, pick: [Enormous Baloth, Rumbling Baloth], offered: [Enormous Baloth, Rumbling Baloth]}, {by: Alex, accept: true, if_asked: true}]}
      - expect: {cards: {Glowering Rogon: {power: 6}}}
  - name: none
    steps:
      - {resolve: all, choices: [{by: Alex, accept: false, if_asked: true}, {by: Alex, pick: [], if_asked: true}]}
      - expect: {cards: {Glowering Rogon: {zone: battlefield, power: 4}}}
