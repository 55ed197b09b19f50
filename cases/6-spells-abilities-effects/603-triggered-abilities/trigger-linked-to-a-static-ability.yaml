format: 1
id: trigger-linked-to-a-static-ability
title: "Rowen triggers for the first card drawn in a turn, and not for the basic land drawn next"
rules:
  2026-04: ["603.11", "607.2h"]
examples: ["603.11-1"]
game: {step: end}
players:
  - name: Alex
  - name: Bianca
    battlefield: [Rowen]
    library: [Forest, Island, Swamp, Mountain]
steps:
  - advance: {turn: Bianca, step: main-1}
  - expect: {players: {Bianca: {hand: [Forest, Island]}}}
