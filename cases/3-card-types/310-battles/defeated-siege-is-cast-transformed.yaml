format: 1
id: defeated-siege-is-cast-transformed
title: A Siege with no defense waits for its trigger, which exiles it and lets its controller cast the back face
rules:
  2026-04: ["310.11b", "310.7"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [{card: Invasion of Innistrad, counters: {defense: 2}}, Mountain]
  - name: Bianca
steps:
  - {cast: Shock, by: Alex, targets: [Invasion of Innistrad]}
  - resolve: top
  - expect:
      cards: {Invasion of Innistrad: {zone: battlefield}}
      game: {stack: 1}
branches:
  - name: cast
    steps:
      - resolve: all
        choices:
          - {by: Alex, accept: true, if_asked: true}
          - {by: Alex, cast: Invasion of Innistrad, if_asked: true}
      - expect:
          cards: {Invasion of Innistrad: {zone: battlefield, name: Deluge of the Dead}}
  - name: declined
    steps:
      - resolve: all
        choices:
          - {by: Alex, accept: false}
      - expect:
          cards: {Invasion of Innistrad: {zone: exile}}
