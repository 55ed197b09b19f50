format: 1
id: skip-applied-to-wrong-extra-turn
title: Savor the Moment skips the untap step of its own extra turn, not of one taken before it
rules:
  2026-04: ["614.10", "500.7"]
source: https://github.com/magefree/mage/issues/2008
notes: >-
  Reported for XMage, which skipped the first untap step to come. The turn created last is taken
  first: Bianca's, then the one that Time Warp gives Alex, and then that of Savor the Moment.
players:
  - name: Alex
    hand: [Savor the Moment, 2 Time Warp]
    battlefield: [12 Island, {card: Island, as: last Island}]
  - name: Bianca
steps:
  - cast: Savor the Moment
    by: Alex
  - resolve: all
  - cast: 1 Time Warp
    by: Alex
    targets: [Alex]
  - resolve: all
  - cast: 1 Time Warp
    by: Alex
    targets: [Bianca]
  - resolve: all
  - advance: {turn: next, step: upkeep}
  - expect:
      game: {turn: Bianca}
    shows: ["500.7"]
  - advance: {turn: next, step: upkeep}
  - expect:
      game: {turn: Alex}
      count:
        - {name: Island, tapped: true, is: 0}
    shows: ["614.10"]
  - advance: main-1
  - tap_for_mana: last Island
    by: Alex
    mana: U
  - advance: {turn: next, step: upkeep}
  - expect:
      game: {turn: Alex}
      count:
        - {name: Island, tapped: true, is: 1}
    shows: ["614.10"]
  - advance: {turn: next, step: upkeep}
  - expect:
      game: {turn: Bianca}
