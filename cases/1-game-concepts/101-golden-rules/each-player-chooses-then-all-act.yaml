format: 1
id: each-player-chooses-then-all-act
title: For Innocent Blood the active player chooses first, and nothing is sacrificed until both have chosen
rules:
  2026-04: ["101.4"]
examples: ["101.4-1"]
notes: "Blood Artist sees the other creature die only if the two die together."
players:
  - name: Alex
    hand: [Innocent Blood]
    battlefield: [Swamp, Blood Artist, Grizzly Bears]
  - name: Bianca
    battlefield: [Hill Giant, Craw Wurm]
steps:
  - {cast: Innocent Blood, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Blood Artist]}
      - {by: Bianca, pick: [Hill Giant], expect: {cards: {Blood Artist: {zone: battlefield}}}}
      - {by: Alex, order: [{ability: Blood Artist}, {ability: Blood Artist}], if_asked: true}
      - {by: Alex, pick: [Bianca]}
      - {by: Alex, pick: [Bianca]}
  - expect: {players: {Alex: {life: 22}, Bianca: {life: 18}}, cards: {Hill Giant: {zone: graveyard}}}
