format: 1
id: scry-together-in-turn-order
title: When both players scry, nobody's card moves until both have decided
rules:
  2026-04: ["701.22c"]
players:
  - name: Alex
    battlefield: [2 Plains]
    hand: [Eager Construct]
    library: [Grizzly Bears, Hill Giant]
  - name: Bianca
    library: [Craw Wurm, Savannah Lions]
steps:
  - {cast: Eager Construct, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, accept: true}
      - {by: Bianca, accept: true}
      - {by: Alex, pick: [Grizzly Bears]}
      - {by: Bianca, pick: [Craw Wurm], expect: {players: {Alex: {library: [Grizzly Bears, Hill Giant]}}}}
  - expect:
      players:
        Alex: {library: [Hill Giant, Grizzly Bears]}
        Bianca: {library: [Savannah Lions, Craw Wurm]}
