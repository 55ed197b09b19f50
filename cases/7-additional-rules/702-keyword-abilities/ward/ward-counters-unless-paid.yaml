format: 1
id: ward-counters-unless-paid
title: Ward counters an opponent's spell unless they pay, and ignores its controller's
rules:
  2026-04: ["702.21a"]
players:
  - name: Alex
    battlefield: [3 Mountain]
    hand: [Shock]
  - name: Bianca
    battlefield: [{card: Tomakul Honor Guard, as: guard}, Forest]
    hand: [Giant Growth]
branches:
  - name: paid
    steps:
      - {cast: Shock, by: Alex, targets: [guard]}
      - resolve: all
        choices:
          - {by: Alex, accept: true}
      - expect:
          cards: {guard: {zone: graveyard}}
          count: [{is: 3, name: Mountain, tapped: true}]
  - name: not paid
    steps:
      - {cast: Shock, by: Alex, targets: [guard]}
      - resolve: all
        choices:
          - {by: Alex, accept: false}
      - expect:
          cards: {guard: {zone: battlefield, damage: 0}, Shock: {zone: graveyard}}
  - name: own spell
    steps:
      - {cast: Giant Growth, by: Bianca, targets: [guard]}
      - expect:
          game: {stack: 1}
      - resolve: all
      - expect:
          cards: {guard: {power: 6, toughness: 4}}
