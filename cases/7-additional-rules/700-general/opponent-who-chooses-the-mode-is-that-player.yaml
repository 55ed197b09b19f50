format: 1
id: opponent-who-chooses-the-mode-is-that-player
title: The opponent who chooses the mode is "that player" in its text
rules:
  2026-04: ["700.2e"]
players:
  - name: Alex
    battlefield: [2 Swamp, Mountain, Forest, Grizzly Bears]
    hand: [Misfortune]
  - name: Bianca
    battlefield: [Hill Giant]
  - name: Carissa
    battlefield: [Craw Wurm]
steps:
  - {cast: Misfortune, by: Alex, choices: [{by: Alex, pick: [Carissa]}, {by: Carissa, mode: 2}]}
  - resolve: all
  - expect: {players: {Bianca: {life: 20}, Carissa: {life: 16}}, cards: {Craw Wurm: {counters: {-1/-1: 1}}, Hill Giant: {counters: {-1/-1: 0}}}}
