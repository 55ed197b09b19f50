format: 1
id: ability-costs-are-totalled-like-spell-costs
title: A cost increase for abilities is added to the activation cost
rules:
  2026-04: ["602.2b"]
players:
  - name: Alex
    hand: [Mountain]
    battlefield: [Prodigal Sorcerer, Island]
  - name: Bianca
    battlefield: [{card: Skyseer's Chariot, chosen: {name: Prodigal Sorcerer}}]
steps:
  - {activate: Prodigal Sorcerer, by: Alex, targets: [Bianca], refused: true}
  - {play: Mountain, by: Alex}
  - {activate: Prodigal Sorcerer, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect: {players: {Bianca: {life: 19}}, cards: {Island: {tapped: true}, Mountain: {tapped: true}}}
