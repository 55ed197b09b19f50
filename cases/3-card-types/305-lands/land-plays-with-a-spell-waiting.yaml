format: 1
id: land-plays-with-a-spell-waiting
title: A land is played in either main phase, but not in combat or while a spell waits
rules:
  2026-04: ["305.1"]
players:
  - {name: Alex, hand: [Forest, Memnite]}
  - {name: Bianca}
branches:
  - name: in response
    steps:
      - {cast: Memnite, by: Alex}
      - {play: Forest, by: Alex, refused: true}
  - name: in combat
    steps:
      - advance: begin-combat
      - {play: Forest, by: Alex, refused: true}
      - advance: main-2
      - {play: Forest, by: Alex}
      - expect: {cards: {Forest: {zone: battlefield}}}
