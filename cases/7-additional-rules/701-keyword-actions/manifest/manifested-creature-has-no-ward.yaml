format: 1
id: manifested-creature-has-no-ward
title: A manifested creature, unlike a cloaked one, has no ward
rules:
  2026-04: ["701.40a", "701.58a"]
players:
  - name: Alex
    hand: [Soul Summons]
    battlefield: [2 Plains]
    library: [Hill Giant, Forest]
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain]
steps:
  - {cast: Soul Summons, by: Alex}
  - resolve: all
  - {cast: Shock, by: Bianca, targets: [Hill Giant]}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: graveyard}}}
