format: 1
id: no-power-means-no-combat-damage
title: An attacker with negative power deals no damage, so its damage trigger doesn't trigger
rules:
  2026-04: ["510.1a"]
players:
  - name: Alex
    battlefield: [Scroll Thief]
  - name: Bianca
    hand: [Hydrosurge]
    battlefield: [Island]
steps:
  - {attack: {Scroll Thief: Bianca}, by: Alex}
  - {cast: Hydrosurge, by: Bianca, targets: [Scroll Thief]}
  - resolve: all
  - advance: end-combat
  - expect:
      cards: {Scroll Thief: {power: -4}}
      players: {Bianca: {life: 20}, Alex: {hand: 0}}
