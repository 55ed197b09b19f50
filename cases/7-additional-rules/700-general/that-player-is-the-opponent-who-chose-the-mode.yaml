format: 1
id: that-player-is-the-opponent-who-chose-the-mode
title: In a spell whose mode an opponent chooses, "that player" is the one who chose
rules:
  2026-04: ["700.2e"]
players:
  - name: Alex
    battlefield: [2 Swamp, Mountain, Forest]
    hand: [Misfortune]
  - name: Bianca
    battlefield: [Hill Giant]
  - name: Carissa
    battlefield: [Grizzly Bears]
steps:
  - {cast: Misfortune, by: Alex, choices: [{by: Alex, pick: [Carissa]}, {by: Carissa, mode: 2}]}
  - resolve: all
  - expect: {players: {Bianca: {life: 20}, Carissa: {life: 16}}, cards: {Hill Giant: {power: 3}, Grizzly Bears: {power: 1}}}
