format: 1
id: decayed-attacks-once-and-never-blocks
title: A decayed Zombie can't block, and is sacrificed at the end of a combat in which it attacks
rules:
  2026-04: ["702.147a"]
players:
  - {name: Alex, hand: [Falcon Abomination], battlefield: [3 Island]}
  - {name: Bianca, battlefield: [Memnite]}
steps:
  - {cast: Falcon Abomination, by: Alex}
  - resolve: all
branches:
  - name: blocking
    steps:
      - advance: {turn: Bianca, step: main-1}
      - {attack: {Memnite: Alex}, by: Bianca}
      - block: [{creature: {token: Zombie, nth: 1}, against: Memnite}]
        by: Alex
        no_control: It can never block
        refused: true
  - name: attacking
    steps:
      - advance: {turn: Alex, step: main-1}
      - {attack: [{creature: {token: Zombie}, against: Bianca}], by: Alex}
      - advance: main-2
      - expect: {players: {Bianca: {life: 18}}, count: [{token: Zombie, is: 0}]}
