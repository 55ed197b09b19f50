format: 1
id: undefined-mana-is-no-mana
title: Meteor Crater makes no mana for a player with no colored permanent
rules:
  2026-04: ["106.5"]
examples: ["106.5-1"]
players:
  - name: Alex
    hand: [Llanowar Elves]
    battlefield: [Meteor Crater, Forest]
  - name: Bianca
branches:
  - name: no colored permanent
    steps:
      - tap_for_mana: Meteor Crater
        by: Alex
        choices:
          - {by: Alex, color: green, if_asked: true}
      - expect: {players: {Alex: {mana: ""}}, cards: {Meteor Crater: {tapped: true}}}
  - name: a green permanent
    steps:
      - {cast: Llanowar Elves, by: Alex, pay: [1 Forest]}
      - resolve: all
      - {tap_for_mana: Meteor Crater, by: Alex, mana: G}
      - expect: {players: {Alex: {mana: G}}}
