format: 1
id: ending-the-turn-exiles-the-stack
title: Time Stop exiles itself and every spell under it
rules:
  2026-04: ["724.1", "724.1b"]
players:
  - name: Alex
    battlefield: [Mountain]
    hand: [Shock]
  - name: Bianca
    battlefield: [6 Island]
    hand: [Time Stop]
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - {cast: Time Stop, by: Bianca}
  - resolve: top
  - expect:
      cards: {Shock: {zone: exile}, Time Stop: {zone: exile}}
      players: {Bianca: {life: 20}}
