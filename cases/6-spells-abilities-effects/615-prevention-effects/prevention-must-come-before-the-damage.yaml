format: 1
id: prevention-must-come-before-the-damage
title: "Samite Healer prevents damage in response to Shock, but not after it"
rules:
  2026-04: ["615.4"]
examples: ["615.4-1"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain]
  - name: Bianca
    battlefield: [Samite Healer]
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
branches:
  - name: in response
    steps:
      - {activate: Samite Healer, by: Bianca, targets: [Bianca]}
      - resolve: all
      - expect: {players: {Bianca: {life: 19}}}
  - name: afterwards
    steps:
      - resolve: all
      - {activate: Samite Healer, by: Bianca, targets: [Bianca]}
      - resolve: all
      - expect: {players: {Bianca: {life: 18}}}
