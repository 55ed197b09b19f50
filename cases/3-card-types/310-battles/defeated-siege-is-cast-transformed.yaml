format: 1
id: defeated-siege-is-cast-transformed
title: A Siege with no defense waits for its trigger, which exiles it and lets its controller cast the back face
rules:
  2026-04: ["310.11b", "310.7"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [{card: Invasion of Dominaria, counters: {defense: 2}}, Mountain]
  - name: Bianca
steps:
  - {cast: Shock, by: Alex, targets: [Invasion of Dominaria]}
  - resolve: top
  - expect:
      cards: {Invasion of Dominaria: {zone: battlefield}}
      game: {stack: 1}
branches:
  - name: cast
    steps:
      - resolve: all
        choices:
          - {by: Alex, accept: true, if_asked: true}
          - {by: Alex, cast: Invasion of Dominaria, if_asked: true}
      - expect:
          cards: {Invasion of Dominaria: {zone: battlefield, name: Serra Faithkeeper}}
  - name: declined
    steps:
      - resolve: all
        choices:
          - {by: Alex, accept: false}
      - expect:
          cards: {Invasion of Dominaria: {zone: exile}}
