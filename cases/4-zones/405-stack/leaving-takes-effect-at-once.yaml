format: 1
id: leaving-takes-effect-at-once
title: A departing player's permanents are gone while another player's spell still waits on the stack
rules:
  2026-04: ["405.6h"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain]
  - name: Bianca
    battlefield: [Grizzly Bears]
  - name: Carissa
steps:
  - {cast: Shock, by: Alex, targets: [Carissa]}
  - concede: Bianca
  - expect:
      game: {stack: [Shock]}
      cards: {Grizzly Bears: {zone: gone}}
