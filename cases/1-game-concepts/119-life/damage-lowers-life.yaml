format: 1
id: damage-lowers-life
title: Damage from a spell and from combat each lower a player's life by that much
rules:
  2008-10: ["215.2"]
  2026-04: ["119.2", "120.3a"]
players:
  - name: Alex
    hand: [Lightning Bolt]
    battlefield: [Mountain, Craw Wurm]
  - name: Bianca
steps:
  - cast: Lightning Bolt
    by: Alex
    targets: [Bianca]
  - resolve: all
  - expect:
      players:
        Bianca: {life: 17}
  - attack: {Craw Wurm: Bianca}
    by: Alex
  - advance: end-combat
  - expect:
      players:
        Alex: {life: 20}
        Bianca: {life: 11}
