format: 1
id: furnace-destroyed-in-response
title: Whether Furnace of Rath applies is settled when the damage is dealt, not when the spell is cast
rules:
  2008-10: ["419.2"]
  2026-04: ["614.1"]
players:
  - name: Alex
    hand: [Lightning Bolt]
    battlefield: [Furnace of Rath, Mountain]
  - name: Bianca
    hand: [Disenchant]
    battlefield: [2 Plains]
steps:
  - cast: Lightning Bolt
    by: Alex
    targets: [Bianca]
branches:
  - name: destroyed
    steps:
      - cast: Disenchant
        by: Bianca
        targets: [Furnace of Rath]
      - resolve: all
      - expect:
          players:
            Bianca: {life: 17}
  - name: left-alone
    steps:
      - resolve: all
      - expect:
          players:
            Bianca: {life: 14}
