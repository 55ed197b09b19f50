format: 1
id: shield-drains-point-by-point
title: A shield of 4 counts damage across sources and events, and then lets the rest through
rules:
  2008-10: ["419.7b", "419.3"]
  2026-04: ["615.7", "615.3"]
players:
  - name: Alex
    hand: [Mending Hands]
    battlefield: [Plains]
  - name: Bianca
    hand: [Lightning Bolt, Shock]
    battlefield: [Prodigal Sorcerer, 2 Mountain]
steps:
  - cast: Mending Hands
    by: Alex
    targets: [Alex]
  - resolve: all
  - cast: Lightning Bolt
    by: Bianca
    targets: [Alex]
  - resolve: all
  - expect:
      players:
        Alex: {life: 20}
  - cast: Shock
    by: Bianca
    targets: [Alex]
  - resolve: all
  - expect:
      players:
        Alex: {life: 19}
  - activate: Prodigal Sorcerer
    by: Bianca
    targets: [Alex]
  - resolve: all
  - expect:
      players:
        Alex: {life: 18}
