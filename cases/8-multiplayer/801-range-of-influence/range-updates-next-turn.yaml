format: 1
id: range-updates-next-turn
title: The gap that a player leaves closes when the next turn begins
rules:
  2014-07: ["801.2c"]
  2026-04: ["801.2c"]
examples: [range-updates-next-turn]
notes: >-
  Rob sat between Carissa and Alex. The next turn is Dana's, and every player's range is worked out
  afresh as it begins, not only hers.
game: {range: 1, turn: Alex}
players:
  - name: Carissa
  - name: Rob
  - name: Alex
    hand: [Lightning Bolt, Shock]
    battlefield: [2 Mountain]
  - name: Dana
  - name: Eli
  - name: Fay
steps:
  - concede: Rob
  - cast: Lightning Bolt
    by: Alex
    targets: [Carissa]
    refused: true
  - advance: end
  - cast: Lightning Bolt
    by: Alex
    targets: [Carissa]
    refused: true
  - cast: Shock
    by: Alex
    targets: [Dana]
  - advance: {turn: Dana, step: upkeep}
  - cast: Lightning Bolt
    by: Alex
    targets: [Fay]
    refused: true
  - cast: Lightning Bolt
    by: Alex
    targets: [Eli]
    refused: true
  - cast: Lightning Bolt
    by: Alex
    targets: [Carissa]
  - resolve: all
  - expect:
      players:
        Dana: {life: 18}
        Carissa: {life: 17}
