format: 1
id: shrine-is-an-enchantment-type
title: Northern Air Temple counts the Shrines among its controller's enchantments
rules:
  2026-04: ["303.3"]
players:
  - name: Alex
    hand: [Northern Air Temple]
    battlefield: [Swamp, Glorious Anthem]
  - name: Bianca
steps:
  - {cast: Northern Air Temple, by: Alex}
  - resolve: all
  - expect:
      players: {Alex: {life: 21}, Bianca: {life: 19}}
