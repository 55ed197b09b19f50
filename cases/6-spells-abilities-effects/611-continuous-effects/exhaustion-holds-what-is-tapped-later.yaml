format: 1
id: exhaustion-holds-what-is-tapped-later
title: Exhaustion changes the rules for one untap step, so it holds a creature that arrives after it has resolved
rules:
  2026-04: ["611.2c"]
players:
  - name: Alex
    battlefield: [3 Island, Icy Manipulator, Plains]
    hand: [Exhaustion]
  - name: Bianca
    battlefield: [2 Forest]
    hand: [Ashcoat Bear]
steps:
  - {cast: Exhaustion, by: Alex, targets: [Bianca], pay: [3 Island]}
  - resolve: all
  - {cast: Ashcoat Bear, by: Bianca}
  - resolve: all
  - {activate: Icy Manipulator, by: Alex, targets: [Ashcoat Bear]}
  - resolve: all
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Ashcoat Bear: {tapped: true}}, count: [{controller: Bianca, tapped: true, is: 3}]}
  - advance: {turn: Bianca, step: upkeep}
  - expect: {count: [{tapped: true, is: 0}]}
