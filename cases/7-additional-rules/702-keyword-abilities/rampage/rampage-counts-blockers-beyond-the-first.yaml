format: 1
id: rampage-counts-blockers-beyond-the-first
title: Rampage 4 gives nothing for one blocker and +8/+8 for three
rules:
  2026-04: ["702.23a"]
players:
  - {name: Alex, battlefield: [Teeka's Dragon]}
  - {name: Bianca, battlefield: [Wind Drake, Storm Crow, Ornithopter]}
steps:
  - {attack: {Teeka's Dragon: Bianca}, by: Alex}
branches:
  - name: three
    steps:
      - {block: {Wind Drake: Teeka's Dragon, Storm Crow: Teeka's Dragon, Ornithopter: Teeka's Dragon}, by: Bianca}
      - resolve: all
      - expect: {cards: {Teeka's Dragon: {power: 13, toughness: 13}}}
  - name: one
    steps:
      - {block: {Ornithopter: Teeka's Dragon}, by: Bianca}
      - resolve: all
      - expect: {cards: {Teeka's Dragon: {power: 5, blocked: true}}}
