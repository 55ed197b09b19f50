format: 1
id: second-main-phase-is-counted-within-the-turn
title: In a turn with three main phases, a second main phase trigger triggers once
rules:
  2026-04: ["505.1b"]
players:
  - name: Alex
    hand: [Relentless Assault]
    battlefield: [4 Mountain, {card: Cautious Survivor, tapped: true}]
  - name: Bianca
steps:
  - {cast: Relentless Assault, by: Alex}
  - resolve: all
  - advance: end
  - expect:
      players: {Alex: {life: 22}}
