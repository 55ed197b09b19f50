format: 1
id: replaced-death-triggers-nothing
title: A creature that is exiled instead of dying does not trigger its own death ability
rules:
  2008-10: ["419.5"]
  2026-04: ["614.6"]
players:
  - name: Alex
    battlefield: [{card: Hooded Hydra, counters: {+1/+1: 2}}]
  - name: Bianca
    hand: [Murder, Disenchant]
    battlefield: [Rest in Peace, 3 Swamp, 2 Plains]
branches:
  - name: exiled
    steps:
      - cast: Murder
        by: Bianca
        targets: [Hooded Hydra]
      - resolve: all
      - expect:
          cards:
            Hooded Hydra: {zone: exile}
          count:
            - {token: Snake, is: 0}
  - name: dies
    steps:
      - cast: Disenchant
        by: Bianca
        targets: [Rest in Peace]
        pay: [2 Plains]
      - resolve: all
      - cast: Murder
        by: Bianca
        targets: [Hooded Hydra]
      - resolve: all
      - expect:
          cards:
            Hooded Hydra: {zone: graveyard}
          count:
            - {token: Snake, is: 2}
