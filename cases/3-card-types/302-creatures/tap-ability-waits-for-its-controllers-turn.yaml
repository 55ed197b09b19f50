format: 1
id: tap-ability-waits-for-its-controllers-turn
title: A new creature's tap ability can't be used until its controller's next turn begins
rules:
  2026-04: ["302.6"]
players:
  - name: Alex
    hand: [Prodigal Sorcerer]
    battlefield: [3 Island]
  - name: Bianca
steps:
  - {cast: Prodigal Sorcerer, by: Alex}
  - resolve: all
  - {activate: Prodigal Sorcerer, by: Alex, targets: [Bianca], refused: true}
  - advance: {turn: Bianca, step: upkeep}
  - {activate: Prodigal Sorcerer, by: Alex, targets: [Bianca], refused: true}
  - advance: {turn: Alex, step: upkeep}
  - {activate: Prodigal Sorcerer, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect:
      players: {Bianca: {life: 19}}
