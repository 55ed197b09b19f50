format: 1
id: limit-on-a-library-search-spares-the-graveyard
title: Aven Mindcensor cuts short the search of a library, and not that of a graveyard
rules:
  2026-04: ["701.23f"]
players:
  - name: Alex
    hand: [Delivery Moogle]
    battlefield: [4 Plains]
    graveyard: [Shock, Fog, Murder, Ponder, Ornithopter, Forest, Island, Swamp, Mountain]
  - name: Bianca
    battlefield: [Aven Mindcensor]
steps:
  - {cast: Delivery Moogle, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Ornithopter]}
  - expect:
      players: {Alex: {hand: [Ornithopter]}}
