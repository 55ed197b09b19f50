format: 1
id: two-cumulative-upkeeps-share-counters
title: Two instances of cumulative upkeep each count every age counter
rules:
  2026-04: ["702.24b"]
examples: ["702.24b-1"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [Gallowbraid, {card: Decomposition, attached_to: Gallowbraid}]
  - name: Bianca
steps:
  - advance: {turn: Alex, step: upkeep}
  - resolve: top
    choices:
      - {by: Alex, accept: true}
  - expect:
      players: {Alex: {life: 19}}
  - resolve: top
    choices:
      - {by: Alex, accept: true}
  - expect:
      players: {Alex: {life: 17}}
      cards: {Gallowbraid: {counters: {age: 2}}}
