format: 1
id: proliferate-poisons-a-team-once
title: Choosing both teammates gives their team one poison counter
rules:
  2026-04: ["701.34b"]
game: {variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Dmitri]]}
players:
  - name: Alex
    battlefield: [Glistener Elf, 3 Island]
    hand: [Steady Progress]
  - name: Bianca
  - name: Carissa
  - name: Dmitri
steps:
  - {attack: {Glistener Elf: Carissa}, by: Alex}
  - advance: end-combat
  - {cast: Steady Progress, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Carissa, Dmitri]}
      - {by: Alex, pick: [Carissa], if_asked: true}
  - expect:
      players: {Carissa: {poison: 2}}
