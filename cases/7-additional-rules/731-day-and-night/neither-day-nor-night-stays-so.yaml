format: 1
id: neither-day-nor-night-stays-so
title: A game is neither day nor night, however few spells are cast, until something makes it one
rules:
  2026-04: ["731.1", "731.2c"]
players:
  - name: Alex
  - name: Bianca
steps:
  - advance: {turn: Bianca, step: upkeep}
  - advance: {turn: Alex, step: upkeep}
  - expect:
      game: {daytime: neither}
      players: {Bianca: {hand: 1}}
