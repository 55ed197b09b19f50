format: 1
id: tap-ability-waits-out-summoning-sickness
title: A new creature's tap ability can be used only with haste or from its controller's next turn
rules:
  2026-04: ["602.5a"]
players:
  - name: Alex
    hand: [Concordant Crossroads]
    battlefield: [{card: Prodigal Sorcerer, summoning_sick: true}, Forest]
  - name: Bianca
steps:
  - {activate: Prodigal Sorcerer, by: Alex, targets: [Bianca], refused: true}
branches:
  - name: with haste
    steps:
      - {cast: Concordant Crossroads, by: Alex}
      - resolve: all
      - {activate: Prodigal Sorcerer, by: Alex, targets: [Bianca]}
      - resolve: all
      - expect: {players: {Bianca: {life: 19}}}
  - name: later
    steps:
      - advance: {turn: Bianca, step: upkeep}
      - {activate: Prodigal Sorcerer, by: Alex, targets: [Bianca], refused: true}
      - advance: {turn: Alex, step: upkeep}
      - {activate: Prodigal Sorcerer, by: Alex, targets: [Bianca]}
      - resolve: all
      - expect: {players: {Bianca: {life: 19}}}
