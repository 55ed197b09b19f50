format: 1
id: echo-is-due-once
title: Echo asks for its cost in the first upkeep only
rules:
  2026-04: ["702.30a"]
players:
  - name: Alex
    battlefield: [Mountain]
    hand: [Goblin Patrol]
  - name: Bianca
steps:
  - {cast: Goblin Patrol, by: Alex}
  - resolve: all
  - advance: {turn: Alex, step: upkeep}
branches:
  - name: paid
    steps:
      - resolve: all
        choices:
          - {by: Alex, accept: true}
      - expect:
          cards: {Mountain: {tapped: true}}
      - advance: {turn: Alex, step: upkeep}
      - expect:
          game: {stack: 0}
          cards: {Goblin Patrol: {zone: battlefield}}
  - name: not paid
    steps:
      - resolve: all
        choices:
          - {by: Alex, accept: false}
      - expect:
          cards: {Goblin Patrol: {zone: graveyard}}
