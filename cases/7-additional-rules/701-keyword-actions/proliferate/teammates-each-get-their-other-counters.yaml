format: 1
id: teammates-each-get-their-other-counters
title: Two teammates who are proliferated each get another energy counter, though their team gets only one poison counter
rules:
  2026-04: ["701.34a", "701.34b"]
game: {variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Donald]]}
players:
  - name: Alex
    hand: [Steady Progress]
    battlefield: [Glistener Elf, 3 Island]
  - name: Bianca
  - name: Carissa
    counters: {energy: 1}
  - name: Donald
    counters: {energy: 1}
branches:
  - name: poisoned
    steps:
      - {attack: {Glistener Elf: Carissa}, by: Alex}
      - advance: end-combat
      - {cast: Steady Progress, by: Alex}
      - resolve: all
        choices:
          - {by: Alex, pick: [Carissa, Donald]}
          - {by: Alex, pick: [Carissa], if_asked: true}
      - expect: {players: {Carissa: {poison: 2, counters: {energy: 2}}, Donald: {counters: {energy: 2}}}}
  - name: not poisoned
    steps:
      - {cast: Steady Progress, by: Alex}
      - {resolve: all, choices: [{by: Alex, pick: [Carissa, Donald]}]}
      - expect: {players: {Carissa: {poison: 0, counters: {energy: 2}}, Donald: {counters: {energy: 2}}}}
