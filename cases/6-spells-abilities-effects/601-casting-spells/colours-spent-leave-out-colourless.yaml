format: 1
id: colours-spent-leave-out-colourless
title: Converge counts each colour of mana once, and colourless not at all
rules:
  2026-04: ["601.2h"]
players:
  - {name: Alex, hand: [Radiant Flames], battlefield: [2 Mountain, Wastes, Forest]}
  - {name: Bianca, battlefield: [Wall of Stone]}
branches:
  - name: one colour
    steps:
      - {cast: Radiant Flames, by: Alex, pay: [2 Mountain, Wastes]}
      - resolve: all
      - expect: {cards: {Wall of Stone: {damage: 1}}}
  - name: two colours
    steps:
      - {cast: Radiant Flames, by: Alex, pay: [2 Mountain, Forest]}
      - resolve: all
      - expect: {cards: {Wall of Stone: {damage: 2}}}
