format: 1
id: attack-planeswalkers-only-in-range
title: Creatures attack only the planeswalkers of opponents in range
rules:
  2014-07: ["801.3"]
  2026-04: ["801.3"]
notes: >-
  Rob is Alex's neighbour and Carissa is not.
game: {range: 1}
players:
  - {name: Alex, battlefield: [Runeclaw Bear]}
  - name: Dana
  - name: Eli
  - name: Fay
  - {name: Carissa, battlefield: [Garruk Wildspeaker]}
  - {name: Rob, battlefield: [Jace Beleren]}
steps:
  - attack: {Runeclaw Bear: Garruk Wildspeaker}
    by: Alex
    refused: true
  - attack: {Runeclaw Bear: Jace Beleren}
    by: Alex
  - advance: end-combat
  - expect:
      cards:
        Jace Beleren: {counters: {loyalty: 1}}
