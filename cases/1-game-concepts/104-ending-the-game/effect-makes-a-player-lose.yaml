format: 1
id: effect-makes-a-player-lose
title: Phage's trigger makes a player lose with life to spare
rules:
  2026-04: ["104.3e"]
players:
  - name: Alex
    battlefield: [Phage the Untouchable]
  - name: Bianca
steps:
  - {attack: {Phage the Untouchable: Bianca}, by: Alex}
  - advance: combat-damage
  - resolve: all
  - expect: {players: {Alex: {status: won}, Bianca: {status: lost}}}
