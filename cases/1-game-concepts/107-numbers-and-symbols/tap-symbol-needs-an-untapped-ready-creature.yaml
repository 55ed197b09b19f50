format: 1
id: tap-symbol-needs-an-untapped-ready-creature
title: The tap symbol taps the creature, and can't be paid if it is tapped or has just arrived
rules:
  2026-04: ["107.5"]
players:
  - name: Alex
    battlefield: [Prodigal Sorcerer, {card: Prodigal Pyromancer, summoning_sick: true}]
  - name: Bianca
steps:
  - {activate: Prodigal Sorcerer, by: Alex, targets: [Bianca]}
  - expect: {cards: {Prodigal Sorcerer: {tapped: true}}}
  - {activate: Prodigal Sorcerer, by: Alex, targets: [Bianca], refused: true}
  - {activate: Prodigal Pyromancer, by: Alex, targets: [Bianca], refused: true}
  - resolve: all
  - advance: {turn: Bianca, step: upkeep}
  - advance: {turn: Alex, step: upkeep}
  - {activate: Prodigal Pyromancer, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect: {players: {Bianca: {life: 18}}}
