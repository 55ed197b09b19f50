format: 1
id: vesuva-enters-tapped-only-as-a-copy
title: Vesuva enters tapped if it copies a land, and untapped if it does not
rules:
  2026-04: ["707.5", "614.1c"]
players:
  - name: Alex
    hand: [Vesuva]
  - name: Bianca
    battlefield: [Forest]
branches:
  - name: a copy
    steps:
      - {play: Vesuva, by: Alex, choices: [{by: Alex, accept: true}, {by: Alex, pick: [Forest], if_asked: true}]}
      - expect: {cards: {Vesuva: {name: Forest, tapped: true}}}
  - name: no copy
    steps:
      - {play: Vesuva, by: Alex, choices: [{by: Alex, accept: false}]}
      - expect: {cards: {Vesuva: {zone: battlefield, name: Vesuva, tapped: false}}}
