format: 1
id: draw-reaches-only-its-range
title: An effect that draws the game does so for its controller's range, and the rest play on
rules:
  2014-07: ["801.15"]
  2026-04: ["801.15"]
notes: >-
  The last counter comes off Divine Intervention in Alex's upkeep. He and his neighbours leave, with
  their cards. Carissa stays, although her own range takes in Alex.
game: {range: 1, turn: Rob, step: end}
players:
  - name: Alex
    battlefield: [{card: Divine Intervention, counters: {intervention: 1}}]
  - {name: Dana, battlefield: [Runeclaw Bear]}
  - name: Eli
  - name: Fay
  - {name: Carissa, range: 2}
  - name: Rob
steps:
  - advance: {turn: Alex, step: upkeep}
  - resolve: all
  - expect:
      game: {over: false}
      players:
        Alex: {status: drew}
        Dana: {status: drew}
        Eli: {status: playing}
        Fay: {status: playing}
        Carissa: {status: playing}
        Rob: {status: drew}
      cards:
        Runeclaw Bear: {zone: gone}
  - advance: {turn: next, step: upkeep}
  - expect:
      game: {turn: Eli}
