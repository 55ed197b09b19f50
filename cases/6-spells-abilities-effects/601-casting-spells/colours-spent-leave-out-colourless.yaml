format: 1
id: colours-spent-leave-out-colourless
title: Converge counts each colour of mana once, and colourless not at all
rules:
  2026-04: ["601.2h"]
players:
  - {name: Alex, hand: [Rancorous Archaic], battlefield: [4 Mountain, Snow-Covered Wastes, Forest]}
  - {name: Bianca}
branches:
  - name: one colour
    steps:
      - {cast: Rancorous Archaic, by: Alex, pay: [4 Mountain, Snow-Covered Wastes]}
      - resolve: all
      - expect: {cards: {Rancorous Archaic: {counters: {+1/+1: 1}}}}
  - name: two colours
    steps:
      - {cast: Rancorous Archaic, by: Alex, pay: [4 Mountain, Forest]}
      - resolve: all
      - expect: {cards: {Rancorous Archaic: {counters: {+1/+1: 2}}}}
