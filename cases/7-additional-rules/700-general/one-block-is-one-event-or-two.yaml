format: 1
id: one-block-is-one-event-or-two
title: A double block triggers "becomes blocked" once and "becomes blocked by a creature" twice
rules:
  2026-04: ["700.1"]
examples: ["700.1-1"]
players:
  - name: Alex
    battlefield: [Deeproot Warrior, Cave Tiger]
  - name: Bianca
    battlefield: [Grizzly Bears, Hill Giant]
branches:
  - name: becomes blocked
    steps:
      - {attack: {Deeproot Warrior: Bianca}, by: Alex}
      - {block: {Grizzly Bears: Deeproot Warrior, Hill Giant: Deeproot Warrior}, by: Bianca}
      - resolve: all
      - expect:
          cards: {Deeproot Warrior: {power: 3, toughness: 3}}
  - name: blocked by a creature
    steps:
      - {attack: {Cave Tiger: Bianca}, by: Alex}
      - {block: {Grizzly Bears: Cave Tiger, Hill Giant: Cave Tiger}, by: Bianca}
      - resolve: all
      - expect:
          cards: {Cave Tiger: {power: 4, toughness: 4}}
