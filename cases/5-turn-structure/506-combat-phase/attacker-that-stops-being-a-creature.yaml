format: 1
id: attacker-that-stops-being-a-creature
title: An attacking artifact that stops being a creature is removed from combat
rules:
  2026-04: ["506.4"]
players:
  - name: Alex
    battlefield: [March of the Machines, Icy Manipulator]
  - name: Bianca
    hand: [Disenchant]
    battlefield: [2 Plains]
steps:
  - {attack: {Icy Manipulator: Bianca}, by: Alex}
  - expect:
      cards: {Icy Manipulator: {attacking: true}}
  - {cast: Disenchant, by: Bianca, targets: [March of the Machines]}
  - resolve: all
  - expect:
      cards: {Icy Manipulator: {attacking: false}}
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 20}}
