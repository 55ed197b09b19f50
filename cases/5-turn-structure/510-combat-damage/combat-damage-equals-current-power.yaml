format: 1
id: combat-damage-equals-current-power
title: An attacker deals damage equal to the power that it has in the damage step
rules:
  2026-04: ["510.1a", "302.4a"]
players:
  - name: Alex
    hand: [Giant Growth]
    battlefield: [Grizzly Bears, Forest]
  - name: Bianca
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - advance: blockers
  - {cast: Giant Growth, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 15}}
