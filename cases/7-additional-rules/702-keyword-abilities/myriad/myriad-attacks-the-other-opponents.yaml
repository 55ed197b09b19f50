format: 1
id: myriad-attacks-the-other-opponents
title: Myriad may send a tapped copy at each other opponent, until end of combat
rules:
  2026-04: ["702.116a"]
players:
  - {name: Alex, battlefield: [Wyrm's Crossing Patrol]}
  - {name: Bianca}
  - {name: Carissa, battlefield: [Jace Beleren]}
steps:
  - {attack: {Wyrm's Crossing Patrol: Bianca}, by: Alex}
branches:
  - name: accepted
    steps:
      - resolve: all
        choices:
          - {by: Alex, accept: true}
          - {by: Alex, pick: [Carissa], offered: [Carissa, Jace Beleren]}
      - expect: {count: [{token: Soldier, tapped: true, attacks: Carissa, is: 1}]}
      - advance: main-2
      - expect: {players: {Bianca: {life: 19}, Carissa: {life: 19}}, count: [{token: Soldier, is: 0}]}
  - name: declined
    steps:
      - {resolve: all, choices: [{by: Alex, accept: false}]}
      - advance: end-combat
      - expect: {game: {stack: 0}, players: {Bianca: {life: 19}, Carissa: {life: 20}}}
