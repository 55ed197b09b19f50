format: 1
id: bribery-player-leaves
title: A creature taken with Bribery leaves with its owner, and is exiled if its controller leaves
rules:
  2014-07: ["800.4a"]
  2026-04: ["800.4a"]
examples: [bribery-owner-leaves, bribery-controller-leaves]
notes: >-
  The Angel entered under Alex's control, so there is no control effect that could end and give it
  back. Bianca still owns it.
players:
  - {name: Alex, hand: [Bribery], battlefield: [5 Island]}
  - {name: Bianca, library: [Serra Angel, 5 Forest]}
  - name: Carissa
setup:
  - cast: Bribery
    by: Alex
    targets: [Bianca]
  - resolve: all
    choices:
      - {by: Alex, pick: [Serra Angel]}
  - expect:
      cards:
        Serra Angel: {zone: battlefield, controller: Alex}
branches:
  - name: owner-leaves
    steps:
      - concede: Bianca
      - expect:
          cards:
            Serra Angel: {zone: gone}
  - name: controller-leaves
    steps:
      - concede: Alex
      - expect:
          cards:
            Serra Angel: {zone: exile, owner: Bianca}
