format: 1
id: x-of-zero-gets-under-a-ban-on-a-mana-value
title: A spell with X may be cast for 0 if only the mana value that it would have for 1 is banned
rules:
  2026-04: ["601.2e", "601.3", "601.3a"]
players:
  - name: Alex
    battlefield: [2 Mountain]
    hand: [Blaze]
  - name: Bianca
    battlefield: [{card: Sanctum Prelate, chosen: {number: 2}}]
steps:
  - {cast: Blaze, by: Alex, x: 1, targets: [Bianca], refused: true}
  - {cast: Blaze, by: Alex, x: 0, targets: [Bianca]}
  - expect: {cards: {Blaze: {zone: stack}}}
