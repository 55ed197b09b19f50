format: 1
id: loser-leaves-the-game
title: A player who loses a three-player game leaves it with their cards, and the others play on
rules:
  2026-04: ["104.5"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain]
  - name: Bianca
    life: 2
    battlefield: [Grizzly Bears]
  - name: Carissa
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect: {game: {over: false}, cards: {Grizzly Bears: {zone: gone}}}
  - advance: {turn: next, step: upkeep}
  - expect: {game: {turn: Carissa}}
