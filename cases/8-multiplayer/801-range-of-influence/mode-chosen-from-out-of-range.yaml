format: 1
id: mode-chosen-from-out-of-range
title: An opponent may choose a mode that acts on a player and creatures beyond her range
rules:
  2014-07: ["801.5b"]
  2026-04: ["801.5b"]
examples: [out-of-range-mode-draw, out-of-range-mode-pump]
notes: >-
  Alex reaches Carissa but she does not reach him. She chooses between modes, not between players or
  objects, and the spell then works by his range. Rival's Bargain is an invented card.
game: {range: 1}
players:
  - name: Alex
    range: 2
    hand: [Rival's Bargain]
    battlefield: [Island, Runeclaw Bear]
  - name: Dana
  - name: Eli
  - name: Fay
  - name: Carissa
  - name: Rob
branches:
  - name: draw
    steps:
      - cast: Rival's Bargain
        by: Alex
        choices:
          - {by: Alex, pick: [Carissa]}
          - {by: Carissa, mode: 1, offered: [1, 2]}
      - resolve: all
      - expect:
          players:
            Alex: {hand: 2}
          cards:
            Runeclaw Bear: {power: 2, toughness: 2}
  - name: pump
    steps:
      - cast: Rival's Bargain
        by: Alex
        choices:
          - {by: Alex, pick: [Carissa]}
          - {by: Carissa, mode: 2, offered: [1, 2]}
      - resolve: all
      - expect:
          players:
            Alex: {hand: 0}
          cards:
            Runeclaw Bear: {power: 4, toughness: 4}
