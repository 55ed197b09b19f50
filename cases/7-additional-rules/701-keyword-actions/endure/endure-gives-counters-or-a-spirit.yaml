format: 1
id: endure-gives-counters-or-a-spirit
title: A creature endures with counters or a Spirit, and with a Spirit once it has left
rules:
  2026-04: ["701.63a"]
players:
  - {name: Alex, hand: [Sandskitter Outrider], battlefield: [4 Swamp]}
  - {name: Bianca, hand: [Shock], battlefield: [Mountain]}
steps:
  - {cast: Sandskitter Outrider, by: Alex}
  - resolve: top
branches:
  - name: counters
    steps:
      - {resolve: all, choices: [{by: Alex, accept: true}]}
      - expect: {cards: {Sandskitter Outrider: {power: 4}}, count: [{token: Spirit, is: 0}]}
  - name: spirit
    steps:
      - {resolve: all, choices: [{by: Alex, accept: false}]}
      - expect:
          cards: {Sandskitter Outrider: {power: 2}}
          count: [{token: Spirit, power: 2, toughness: 2, colors: [white], is: 1}]
  - name: gone
    steps:
      - {cast: Shock, by: Bianca, targets: [Sandskitter Outrider]}
      - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}]}
      - expect: {count: [{token: Spirit, controller: Alex, is: 1}]}
