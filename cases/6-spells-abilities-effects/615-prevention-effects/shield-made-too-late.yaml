format: 1
id: shield-made-too-late
title: A shield made after the damage undoes none of it
rules:
  2008-10: ["419.4"]
  2026-04: ["615.4"]
players:
  - name: Alex
    hand: [Mending Hands]
    battlefield: [Hill Giant, Plains]
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain]
steps:
  - cast: Shock
    by: Bianca
    targets: [Hill Giant]
branches:
  - name: in-response
    steps:
      - cast: Mending Hands
        by: Alex
        targets: [Hill Giant]
      - resolve: all
      - expect:
          cards:
            Hill Giant: {damage: 0}
            Shock: {zone: graveyard}
  - name: afterwards
    steps:
      - resolve: all
      - cast: Mending Hands
        by: Alex
        targets: [Hill Giant]
      - resolve: all
      - expect:
          cards:
            Hill Giant: {damage: 2}
