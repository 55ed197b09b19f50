format: 1
id: convoke-twice-pays-once
title: With two instances of convoke a creature still pays for one mana
rules:
  2026-04: ["702.51d"]
players:
  - name: Alex
    battlefield: [{card: "Eirdu, Carrier of Dawn", as: eirdu}, 2 Plains]
    hand: [Halo Hopper]
  - name: Bianca
steps:
  - {cast: Halo Hopper, by: Alex, pay: [1 Alex's Plains, {convoke: eirdu}], refused: true}
  - {cast: Halo Hopper, by: Alex, pay: [2 Alex's Plains, {convoke: eirdu}]}
  - resolve: all
  - expect:
      cards: {Halo Hopper: {zone: battlefield}}
