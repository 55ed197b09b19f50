format: 1
id: oblivion-ring-leaves-with-its-owner
title: What Oblivion Ring exiled stays exiled when the Ring leaves with its owner
rules:
  2014-07: ["800.4d"]
  2026-04: ["800.4d"]
notes: >-
  The Ring leaves the battlefield and its second ability triggers, but Alex would control that
  trigger.
players:
  - {name: Alex, hand: [Oblivion Ring], battlefield: [3 Plains]}
  - {name: Bianca, battlefield: [Serra Angel]}
  - name: Carissa
steps:
  - cast: Oblivion Ring
    by: Alex
  - resolve: all
  - concede: Alex
  - expect:
      game: {stack: 0}
  - advance: {turn: Bianca, step: upkeep}
  - expect:
      cards:
        Serra Angel: {zone: exile}
