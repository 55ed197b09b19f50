format: 1
id: teammate-does-not-split-the-piles
title: A choice that was an opponent's goes to the last opponent left, and not to a teammate
rules:
  2014-07: ["800.4f"]
  2026-04: ["800.4g"]
notes: >-
  Dana leaves while she is splitting Fact or Fiction. Alex and his teammate Bianca come before Carissa in
  turn order, but Carissa is the only one who can take an opponent's place.
game:
  variant: team-vs-team
  teams: [[Alex, Bianca], [Carissa, Dana]]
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
      - {by: Alex, pick: [Dana]}
      - {by: Dana, concede: Dana}
      - {by: Carissa, piles: [[Shock, Fog, Murder], [Ponder, Serra Angel]]}
      - {by: Alex, pick: [Ponder, Serra Angel]}
  - expect:
      players:
        Alex: {hand: [Ponder, Serra Angel]}
