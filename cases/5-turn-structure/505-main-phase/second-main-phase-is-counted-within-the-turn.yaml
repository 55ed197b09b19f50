format: 1
id: second-main-phase-is-counted-within-the-turn
title: In a turn with three main phases, a second main phase trigger triggers once
rules:
  2026-04: ["505.1b"]
notes: "The Survivor attacks in the added combat, so it is tapped as both later main phases begin."
players:
  - name: Alex
    battlefield: [Aggravated Assault, 5 Mountain, Cautious Survivor]
  - name: Bianca
steps:
  - {activate: Aggravated Assault, by: Alex}
  - resolve: all
  - {attack: {Cautious Survivor: Bianca}, by: Alex}
  - advance: end
  - expect:
      players: {Alex: {life: 22}}
