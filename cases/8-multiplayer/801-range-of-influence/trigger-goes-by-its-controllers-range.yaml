format: 1
id: trigger-goes-by-its-controllers-range
title: A trigger goes by the range of its controller, not of the player who acts
rules:
  2014-07: ["801.7"]
  2026-04: ["801.7"]
notes: >-
  Dana has range 2 and casts a creature. Alex is two seats away with range 1, so he misses it. Eli is
  her neighbour and sees it. Bianca is as far away as Alex, with range 2, and sees it too.
game: {range: 1, turn: Dana}
players:
  - {name: Alex, battlefield: [Soul Warden]}
  - {name: Bianca, range: 2, battlefield: [Soul Warden]}
  - name: Carissa
  - {name: Dana, range: 2, hand: [Ornithopter]}
  - {name: Eli, battlefield: [Soul Warden]}
steps:
  - cast: Ornithopter
    by: Dana
  - resolve: all
  - expect:
      players:
        Alex: {life: 20}
        Bianca: {life: 21}
        Eli: {life: 21}
