format: 1
id: shrine-is-an-enchantment-type
title: A Honden counts the Shrines among its controller's enchantments
rules:
  2026-04: ["303.3"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [Honden of Cleansing Fire, Glorious Anthem]
  - name: Bianca
steps:
  - advance: {turn: Alex, step: upkeep}
  - resolve: all
  - expect:
      players: {Alex: {life: 22}}
