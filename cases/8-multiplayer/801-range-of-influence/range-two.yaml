format: 1
id: range-two
title: Range 2 is a player and two seats on each side, round the end of the table
rules:
  2014-07: ["801.2a"]
  2026-04: ["801.2a"]
examples: [range-two]
notes: >-
  Carissa is listed first, so the two players to her right are the last two listed. Only Dana is
  beyond her.
game: {range: 2}
players:
  - name: Carissa
    hand:
      - {card: Lightning Bolt, as: first Bolt}
      - {card: Lightning Bolt, as: second Bolt}
      - {card: Lightning Bolt, as: third Bolt}
      - {card: Lightning Bolt, as: fourth Bolt}
      - {card: Lightning Bolt, as: fifth Bolt}
    battlefield: [5 Mountain]
  - name: Rob
  - name: Alex
  - name: Dana
  - name: Eli
  - name: Fay
steps:
  - cast: first Bolt
    by: Carissa
    targets: [Dana]
    refused: true
  - cast: first Bolt
    by: Carissa
    targets: [Eli]
  - cast: second Bolt
    by: Carissa
    targets: [Fay]
  - cast: third Bolt
    by: Carissa
    targets: [Carissa]
  - cast: fourth Bolt
    by: Carissa
    targets: [Rob]
  - cast: fifth Bolt
    by: Carissa
    targets: [Alex]
  - resolve: all
  - expect:
      players:
        Eli: {life: 17}
        Fay: {life: 17}
        Carissa: {life: 17}
        Rob: {life: 17}
        Alex: {life: 17}
        Dana: {life: 20}
