format: 1
id: prevent-by-recipient-in-range
title: A shield on a player in range stops damage from a source out of range
rules:
  2014-07: ["801.13b"]
  2026-04: ["801.13b"]
examples: [prevent-by-recipient-in-range]
notes: >-
  Mending Hands names only who is protected, so Carissa's distance from Alex does not matter. Her
  Shock then shows that the shield is used up.
game: {range: 1, turn: Carissa}
players:
  - {name: Alex, hand: [Mending Hands], battlefield: [Plains]}
  - name: Dana
  - name: Eli
  - name: Fay
  - name: Carissa
    hand: [Lightning Blast, Shock]
    battlefield: [5 Mountain]
  - name: Rob
steps:
  - cast: Lightning Blast
    by: Carissa
    targets: [Rob]
  - cast: Mending Hands
    by: Alex
    targets: [Rob]
  - resolve: all
  - expect:
      players:
        Rob: {life: 20}
  - cast: Shock
    by: Carissa
    targets: [Rob]
  - resolve: all
  - expect:
      players:
        Rob: {life: 18}
