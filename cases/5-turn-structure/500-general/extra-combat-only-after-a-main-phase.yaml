format: 1
id: extra-combat-only-after-a-main-phase
title: Relentless Assault adds a combat after either main phase, and none if it resolves in another
rules:
  2026-04: ["500.8"]
players:
  - {name: Alex, hand: [Relentless Assault], battlefield: [Vedalken Orrery, 4 Mountain, Hill Giant]}
  - {name: Bianca}
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
branches:
  - name: second main phase
    steps:
      - advance: main-2
      - {cast: Relentless Assault, by: Alex}
      - resolve: all
      - {attack: {Hill Giant: Bianca}, by: Alex}
      - advance: end
      - expect: {players: {Bianca: {life: 14}}}
  - name: in combat
    steps:
      - advance: end-combat
      - {cast: Relentless Assault, by: Alex}
      - resolve: all
      - pass: Alex
      - pass: Bianca
      - expect: {game: {step: main-2}}
      - pass: Alex
      - pass: Bianca
      - expect: {game: {step: end}}
