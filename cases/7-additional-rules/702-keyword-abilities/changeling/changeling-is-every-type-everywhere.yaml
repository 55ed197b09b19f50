format: 1
id: changeling-is-every-type-everywhere
title: A changeling is a Goblin in the library and on the battlefield
rules:
  2026-04: ["702.73a"]
players:
  - name: Alex
    battlefield: [Goblin King, 3 Mountain, 2 Forest]
    hand: [Goblin Matron]
    library: [Woodland Changeling, Grizzly Bears]
  - name: Bianca
steps:
  - {cast: Goblin Matron, by: Alex, pay: [3 Alex's Mountain]}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Woodland Changeling]}
  - {cast: Woodland Changeling, by: Alex}
  - resolve: all
  - expect:
      cards: {Woodland Changeling: {power: 3, toughness: 3}}
