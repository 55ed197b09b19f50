format: 1
id: several-creatures-explore-one-at-a-time
title: When several creatures explore at once, their controller chooses which goes first
rules:
  2026-04: ["701.44d"]
players:
  - name: Alex
    battlefield: [{card: Hakbal of the Surging Soul, as: hakbal}, Coral Merfolk]
    library: [Forest, Shock, Island]
  - name: Bianca
steps:
  - advance: begin-combat
  - {resolve: all, choices: [{by: Alex, pick: [Coral Merfolk]}, {by: Alex, accept: false, expect: {cards: {Shock: {visible_to: [Alex, Bianca]}}}}]}
  - expect: {players: {Alex: {hand: [Forest]}}, cards: {hakbal: {counters: {+1/+1: 1}}, Coral Merfolk: {counters: {+1/+1: 0}}}}
