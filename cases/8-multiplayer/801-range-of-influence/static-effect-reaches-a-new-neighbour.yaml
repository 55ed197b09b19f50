format: 1
id: static-effect-reaches-a-new-neighbour
title: A static effect reaches a new neighbour from the start of the next turn
rules:
  2014-07: ["801.2c"]
  2026-04: ["801.2c"]
notes: >-
  Alex's Coat of Arms takes in Carissa's Bear once the gap left by Rob has closed, and not before.
game: {range: 1}
players:
  - {name: Alex, battlefield: [Coat of Arms, Runeclaw Bear]}
  - name: Dana
  - name: Eli
  - {name: Carissa, battlefield: [Grizzly Bears]}
  - name: Rob
steps:
  - concede: Rob
  - expect:
      cards:
        Runeclaw Bear: {power: 2}
        Grizzly Bears: {power: 2}
  - advance: {turn: Dana, step: upkeep}
  - expect:
      cards:
        Runeclaw Bear: {power: 3}
        Grizzly Bears: {power: 3}
