format: 1
id: cannot-must-come-first
title: "Skullcrack stops a life gain that it precedes, and does not undo one that it follows"
rules:
  2026-04: ["614.17", "614.17a"]
players:
  - name: Alex
    hand: [Sacred Nectar]
    battlefield: [2 Plains]
  - name: Bianca
    hand: [Skullcrack]
    battlefield: [2 Mountain]
steps:
  - {cast: Sacred Nectar, by: Alex}
branches:
  - name: before
    steps:
      - {cast: Skullcrack, by: Bianca, targets: [Alex]}
      - resolve: all
      - expect: {players: {Alex: {life: 17}}}
  - name: after
    steps:
      - resolve: all
      - {cast: Skullcrack, by: Bianca, targets: [Alex]}
      - resolve: all
      - expect: {players: {Alex: {life: 21}}}
