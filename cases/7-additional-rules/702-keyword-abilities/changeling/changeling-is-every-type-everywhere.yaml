format: 1
id: changeling-is-every-type-everywhere
title: A changeling is a Goblin in the library and on the battlefield
rules:
  2026-04: ["702.73a"]
players:
  - name: Alex
    battlefield: [Goblin King, 3 Swamp, 2 Forest]
    hand: [Boggart Harbinger]
    library: [Grizzly Bears, Woodland Changeling]
  - name: Bianca
steps:
  - {cast: Boggart Harbinger, by: Alex, pay: [3 Alex's Swamp]}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Woodland Changeling]}
  - advance: {turn: Alex, step: main-1}
  - {cast: Woodland Changeling, by: Alex}
  - resolve: all
  - expect:
      cards: {Woodland Changeling: {power: 3, toughness: 3}}
