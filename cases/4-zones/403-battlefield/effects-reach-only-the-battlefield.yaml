format: 1
id: effects-reach-only-the-battlefield
title: "\"Destroy all creatures\" leaves creature cards in hands and exile alone"
rules:
  2026-04: ["403.2"]
players:
  - name: Alex
    hand: [Wrath of God, Grizzly Bears]
    battlefield: [4 Plains]
  - name: Bianca
    hand: [Serra Angel]
    battlefield: [Hill Giant]
    exile: [Craw Wurm]
steps:
  - {cast: Wrath of God, by: Alex}
  - resolve: all
  - expect:
      cards: {Hill Giant: {zone: graveyard}, Grizzly Bears: {zone: hand}, Serra Angel: {zone: hand}, Craw Wurm: {zone: exile}}
