format: 1
id: cumulative-upkeep-mixes-its-choices
title: Each age counter's share of an either-or cost may be paid differently
rules:
  2026-04: ["702.24a"]
examples: ["702.24a-1"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [{card: Arctic Nishoba, counters: {age: 2}}, 2 Forest, Plains]
  - name: Bianca
steps:
  - advance: {turn: Alex, step: upkeep}
  - resolve: all
    choices:
      - {by: Alex, accept: true}
      - {by: Alex, mode: 1, if_asked: true}
      - {by: Alex, mode: 1, if_asked: true}
      - {by: Alex, mode: 2, if_asked: true}
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, accept: true, if_asked: true}
  - expect:
      cards: {Arctic Nishoba: {zone: battlefield, counters: {age: 3}}}
      count: [{is: 3, types: [Land], tapped: true}]
