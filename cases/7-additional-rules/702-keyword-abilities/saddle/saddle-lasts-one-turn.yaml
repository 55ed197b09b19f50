format: 1
id: saddle-lasts-one-turn
title: A Mount is saddled at sorcery timing and for that turn only
rules:
  2026-04: ["702.171a", "702.171b"]
players:
  - name: Alex
    battlefield: [{card: Brightfield Glider, as: mount}, Hill Giant]
  - name: Bianca
branches:
  - name: saddled
    steps:
      - activate: mount
        by: Alex
        choices:
          - {by: Alex, pick: [Hill Giant], if_asked: true}
      - resolve: all
      - {attack: {mount: Bianca}, by: Alex}
      - advance: end-combat
      - expect:
          players: {Bianca: {life: 18}}
          cards: {Hill Giant: {tapped: true}}
  - name: next turn
    steps:
      - activate: mount
        by: Alex
        choices:
          - {by: Alex, pick: [Hill Giant], if_asked: true}
      - resolve: all
      - advance: {turn: Alex, step: main-1}
      - {attack: {mount: Bianca}, by: Alex}
      - advance: end-combat
      - expect:
          players: {Bianca: {life: 19}}
  - name: in combat
    steps:
      - advance: begin-combat
      - {activate: mount, by: Alex, refused: true}
