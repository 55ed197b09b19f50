format: 1
id: static-replacement-checks-the-source
title: Sulfuric Vapors adds to a spell's damage only if the spell is red when it deals it
rules:
  2008-10: ["419.8c"]
  2026-04: ["609.7c"]
players:
  - name: Alex
    hand: [Lightning Bolt]
    battlefield: [Sulfuric Vapors, Mountain]
  - name: Bianca
    hand: [Purelace]
    battlefield: [Plains]
steps:
  - cast: Lightning Bolt
    by: Alex
    targets: [Bianca]
branches:
  - name: red
    steps:
      - resolve: all
      - expect:
          players:
            Bianca: {life: 16}
  - name: made-white
    steps:
      - cast: Purelace
        by: Bianca
        targets: [Lightning Bolt]
      - resolve: all
      - expect:
          players:
            Bianca: {life: 17}
