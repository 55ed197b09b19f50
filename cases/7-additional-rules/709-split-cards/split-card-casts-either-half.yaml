format: 1
id: split-card-casts-either-half
title: Either half of a split card can be cast, for its own cost and effect
rules:
  2026-04: ["709.3"]
players:
  - name: Alex
    battlefield: [Mountain, 4 Forest]
    hand: [Assault]
  - name: Bianca
branches:
  - name: Assault
    steps:
      - {cast: Assault, by: Alex, targets: [Bianca], face: Assault}
      - resolve: all
      - expect:
          players: {Bianca: {life: 18}}
          count: [{token: Elephant, is: 0}]
  - name: Battery
    steps:
      - {cast: Assault, by: Alex, face: Battery}
      - resolve: all
      - expect:
          players: {Bianca: {life: 20}}
          count: [{token: Elephant, is: 1, power: 3, toughness: 3}]
