format: 1
id: until-next-turn-effect-of-departed-player
title: A creature detained by a player who has left is freed when that player's turn would have begun
rules:
  2026-04: ["800.4m"]
source: https://github.com/Card-Forge/forge/pull/189
notes: >-
  Reported for Forge, where the effect never ended. Argentum ended it as the player left.
players:
  - name: Alex
    hand: [Azorius Arrester]
    battlefield: [2 Plains]
  - name: Bianca
    battlefield: [Prodigal Sorcerer]
  - name: Carissa
setup:
  - cast: Azorius Arrester
    by: Alex
  - resolve: all
  - activate: Prodigal Sorcerer
    by: Bianca
    targets: [Carissa]
    refused: true
steps:
  - concede: Alex
  - advance: {turn: Bianca, step: upkeep}
  - activate: Prodigal Sorcerer
    by: Bianca
    targets: [Carissa]
    refused: true
  - advance: {turn: Carissa, step: end}
  - activate: Prodigal Sorcerer
    by: Bianca
    targets: [Carissa]
    refused: true
  - advance: {turn: Bianca, step: upkeep}
  - activate: Prodigal Sorcerer
    by: Bianca
    targets: [Carissa]
  - resolve: all
  - expect:
      players:
        Carissa: {life: 19}
