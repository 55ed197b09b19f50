format: 1
id: trigger-targets-must-be-in-range
title: A triggered ability can target only what is in its controller's range
rules:
  2014-07: ["801.4"]
  2026-04: ["801.4"]
notes: >-
  Oblivion Ring is offered the creatures of Alex's two neighbours, and not Eli's.
game: {range: 1}
players:
  - {name: Alex, hand: [Oblivion Ring], battlefield: [3 Plains]}
  - {name: Dana, battlefield: [Hill Giant]}
  - {name: Eli, battlefield: [Serra Angel]}
  - name: Fay
  - name: Carissa
  - {name: Rob, battlefield: [Runeclaw Bear]}
steps:
  - cast: Oblivion Ring
    by: Alex
  - resolve: all
    choices:
      - {by: Alex, pick: [Hill Giant], offered: [Hill Giant, Runeclaw Bear]}
  - expect:
      cards:
        Hill Giant: {zone: exile}
