format: 1
id: another-opponent-splits-the-piles
title: When the opponent splitting Fact or Fiction leaves, its caster names another opponent
rules:
  2014-07: ["800.4f"]
  2026-04: ["800.4g"]
notes: >-
  The split was an opponent's to make and two opponents are left, so Alex may not take it on himself.
players:
  - name: Alex
    hand: [Fact or Fiction]
    battlefield: [4 Island]
    library: [Shock, Fog, Murder, Ponder, Serra Angel, Forest]
  - name: Bianca
  - name: Carissa
  - name: Dana
steps:
  - cast: Fact or Fiction
    by: Alex
  - resolve: all
    choices:
      - {by: Alex, pick: [Bianca]}
      - {by: Bianca, concede: Bianca}
      - {by: Alex, pick: [Dana], offered: [Carissa, Dana]}
      - {by: Dana, piles: [[Shock, Fog, Murder], [Ponder, Serra Angel]]}
      - {by: Alex, pick: [Ponder, Serra Angel]}
  - expect:
      players:
        Alex: {hand: [Ponder, Serra Angel], graveyard: [Shock, Fog, Murder, Fact or Fiction]}
