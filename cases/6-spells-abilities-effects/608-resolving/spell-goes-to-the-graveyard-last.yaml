format: 1
id: spell-goes-to-the-graveyard-last
title: "A resolving spell is not yet in the graveyard, so Rite of Flame does not count itself"
rules:
  2026-04: ["608.2n"]
players:
  - name: Alex
    hand: [Rite of Flame]
    battlefield: [Mountain]
  - name: Bianca
steps:
  - {cast: Rite of Flame, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {mana: RR}}, cards: {Rite of Flame: {zone: graveyard}}, game: {stack: 0}}
