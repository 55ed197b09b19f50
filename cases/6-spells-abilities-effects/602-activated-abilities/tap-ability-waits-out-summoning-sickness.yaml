format: 1
id: tap-ability-waits-out-summoning-sickness
title: A new creature's tap ability can be used only with haste or from its controller's next turn
rules:
  2026-04: ["602.5a"]
players:
  - name: Alex
    hand: [Mass Hysteria]
    battlefield: [{card: Prodigal Sorcerer, summoning_sick: true}, Mountain]
  - name: Bianca
steps:
  - {activate: Prodigal Sorcerer, by: Alex, targets: [Bianca], refused: true}
branches:
  - name: with haste
    steps:
      - {cast: Mass Hysteria, by: Alex}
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
