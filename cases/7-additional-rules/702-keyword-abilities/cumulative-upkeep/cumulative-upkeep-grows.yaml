format: 1
id: cumulative-upkeep-grows
title: Cumulative upkeep adds an age counter and then asks for its cost once for each
rules:
  2026-04: ["702.24a"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [{card: Gallowbraid, counters: {age: 2}}]
  - name: Bianca
steps:
  - advance: {turn: Alex, step: upkeep}
branches:
  - name: paid
    steps:
      - resolve: all
        choices:
          - {by: Alex, accept: true}
      - expect:
          players: {Alex: {life: 17}}
          cards: {Gallowbraid: {zone: battlefield, counters: {age: 3}}}
  - name: not paid
    steps:
      - resolve: all
        choices:
          - {by: Alex, accept: false}
      - expect:
          players: {Alex: {life: 20}}
          cards: {Gallowbraid: {zone: graveyard}}
