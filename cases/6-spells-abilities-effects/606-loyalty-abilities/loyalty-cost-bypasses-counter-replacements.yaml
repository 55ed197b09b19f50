format: 1
id: loyalty-cost-bypasses-counter-replacements
title: Pir adds to a loyalty cost's counters, and Doubling Season applies only after Pir has
rules:
  2026-04: ["606.4", "614.16", "616.2"]
source: https://github.com/magefree/mage/issues/5802
notes: >-
  Reported for XMage, where the counters bypassed replacement effects. Doubling Season needs an
  effect to put the counters, and a cost is not one. Pir's replacement is, so with both the 2
  counters become 3 and then 6.
players:
  - name: Alex
    battlefield: [Jace Beleren, "Pir, Imaginative Rascal", Doubling Season]
  - name: Bianca
    hand: [Disenchant, Swords to Plowshares]
    battlefield: [2 Plains]
branches:
  - name: pir
    steps:
      - cast: Disenchant
        by: Bianca
        targets: [Doubling Season]
      - resolve: all
      - activate: Jace Beleren
        by: Alex
        ability: "+2"
      - expect:
          cards:
            Jace Beleren: {counters: {loyalty: 6}}
        shows: ["606.4"]
  - name: doubling-season
    steps:
      - cast: Swords to Plowshares
        by: Bianca
        targets: ["Pir, Imaginative Rascal"]
      - resolve: all
      - activate: Jace Beleren
        by: Alex
        ability: "+2"
      - expect:
          cards:
            Jace Beleren: {counters: {loyalty: 5}}
        shows: ["614.16"]
  - name: both
    steps:
      - activate: Jace Beleren
        by: Alex
        ability: "+2"
        shows: ["614.16"]
      - expect:
          cards:
            Jace Beleren: {counters: {loyalty: 9}}
        shows: ["606.4", "616.2"]
