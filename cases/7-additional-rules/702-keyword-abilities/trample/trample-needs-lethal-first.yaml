format: 1
id: trample-needs-lethal-first
title: A trampler must assign lethal damage to its blocker before any to the player, and may assign more
rules:
  2026-04: ["702.19b"]
players:
  - name: Alex
    battlefield: [Colossal Dreadmaw]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {attack: {Colossal Dreadmaw: Bianca}, by: Alex}
  - {block: {Hill Giant: Colossal Dreadmaw}, by: Bianca}
branches:
  - name: just lethal
    steps:
      - advance: end-combat
        choices:
          - {by: Alex, assign: {Hill Giant: 2, Bianca: 4}, refused: true}
          - {by: Alex, assign: {Hill Giant: 3, Bianca: 3}}
      - expect:
          players: {Bianca: {life: 17}}
          cards: {Hill Giant: {zone: graveyard}}
  - name: more than lethal
    steps:
      - advance: end-combat
        choices:
          - {by: Alex, assign: {Hill Giant: 5, Bianca: 1}}
      - expect:
          players: {Bianca: {life: 19}}
