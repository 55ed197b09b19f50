format: 1
id: activate-only-in-range
title: An ability open to any player can be activated only by those who have its source in range
rules:
  2014-07: ["801.6"]
  2026-04: ["801.6"]
notes: >-
  Eli and Carissa both sit two seats from Alex's Prowler. Only Carissa's range is 2, and it does not
  matter that Alex cannot reach her.
game: {range: 1}
players:
  - {name: Alex, battlefield: [Oona's Prowler]}
  - name: Dana
  - {name: Eli, hand: [Forest]}
  - name: Fay
  - {name: Carissa, range: 2, hand: [Island]}
  - name: Rob
steps:
  - activate: Oona's Prowler
    by: Eli
    refused: true
  - activate: Oona's Prowler
    by: Carissa
  - resolve: all
  - expect:
      players:
        Eli: {hand: [Forest]}
      cards:
        Oona's Prowler: {power: 1}
