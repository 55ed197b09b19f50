format: 1
id: duration-over-before-it-starts
title: "Master Thief takes nothing if it is gone before its trigger resolves, and gives the artifact back if it goes later"
rules:
  2026-04: ["611.2b"]
examples: ["611.2b-1"]
players:
  - name: Alex
    hand: [Master Thief]
    battlefield: [4 Island]
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain, Fountain of Youth]
steps:
  - {cast: Master Thief, by: Alex}
  - {resolve: top, choices: [{by: Alex, pick: [Fountain of Youth], if_asked: true}]}
branches:
  - name: gone before
    steps:
      - {cast: Shock, by: Bianca, targets: [Master Thief]}
      - resolve: all
      - expect: {cards: {Fountain of Youth: {controller: Bianca}, Master Thief: {zone: graveyard}}}
  - name: gone after
    steps:
      - resolve: all
      - expect: {cards: {Fountain of Youth: {controller: Alex}}}
      - {cast: Shock, by: Bianca, targets: [Master Thief]}
      - resolve: all
      - expect: {cards: {Fountain of Youth: {controller: Bianca}}}
