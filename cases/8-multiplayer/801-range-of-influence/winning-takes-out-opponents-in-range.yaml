format: 1
id: winning-takes-out-opponents-in-range
title: Under limited range a win is a loss for the opponents in range, and the rest play on
rules:
  2014-07: ["801.14"]
  2026-04: ["801.14"]
notes: >-
  Laboratory Maniac turns Alex's draw from an empty library into a win. Carissa's longer range takes
  in Alex, but it is his that counts.
game: {range: 1, step: upkeep}
players:
  - {name: Alex, battlefield: [Laboratory Maniac], library: []}
  - name: Dana
  - name: Eli
  - name: Fay
  - {name: Carissa, range: 2}
  - name: Rob
steps:
  - advance: main-1
  - expect:
      game: {over: false}
      players:
        Alex: {status: playing}
        Dana: {status: lost}
        Eli: {status: playing}
        Fay: {status: playing}
        Carissa: {status: playing}
        Rob: {status: lost}
