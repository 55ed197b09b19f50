format: 1
id: one-poison-counter-is-poisoned
title: A player with one poison counter is poisoned, and a player with none is not
rules:
  2026-04: ["122.1f"]
players:
  - name: Alex
    battlefield: [Mountain, 2 Island]
    hand: [Shock, {card: Corrupted Resolve, as: alexs}]
    poison: 1
  - name: Bianca
    battlefield: [Mountain, 2 Island]
    hand: [Lightning Bolt, {card: Corrupted Resolve, as: biancas}]
branches:
  - name: poisoned
    steps:
      - {cast: Shock, by: Alex, targets: [Bianca]}
      - {cast: biancas, by: Bianca, targets: [Shock]}
      - resolve: all
      - expect: {players: {Bianca: {life: 20}}, cards: {Shock: {zone: graveyard}}}
  - name: not poisoned
    steps:
      - {cast: Lightning Bolt, by: Bianca, targets: [Alex]}
      - {cast: alexs, by: Alex, targets: [Lightning Bolt]}
      - resolve: all
      - expect: {players: {Alex: {life: 17}}}
