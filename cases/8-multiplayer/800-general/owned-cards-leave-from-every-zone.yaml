format: 1
id: owned-cards-leave-from-every-zone
title: A player's cards leave the game from every zone
rules:
  2014-07: ["800.4a"]
  2026-04: ["800.4a"]
notes: >-
  Leaving the game is not exile. Other players' cards stay where they are.
players:
  - {name: Alex, graveyard: [Shock]}
  - name: Bianca
    hand: [Murder]
    battlefield: [Serra Angel]
    graveyard: [Fog]
    exile: [Hill Giant]
    library: [Craw Wurm]
  - name: Carissa
steps:
  - concede: Bianca
  - expect:
      cards:
        Murder: {zone: gone}
        Serra Angel: {zone: gone}
        Fog: {zone: gone}
        Hill Giant: {zone: gone}
        Craw Wurm: {zone: gone}
        Shock: {zone: graveyard}
