format: 1
id: fact-or-fiction-emperor
title: With no opponent in range, the nearest one to the left splits Fact or Fiction
rules:
  2014-07: ["801.5c"]
  2026-04: ["801.5c"]
examples: [fact-or-fiction-emperor]
notes: >-
  Alex, an emperor held to range 1, reaches only his own generals. Going left, Dana is a teammate and
  Eli is the first opponent. Alex is not asked who splits.
game: {variant: emperor, teams: [[Rob, Alex, Dana], [Eli, Fay, Carissa]], range: 1, turn: Alex}
players:
  - name: Rob
  - name: Alex
    hand: [Fact or Fiction]
    battlefield: [4 Island]
    library: [Shock, Fog, Murder, Ponder, Serra Angel, Forest]
  - name: Dana
  - name: Eli
  - name: Fay
  - name: Carissa
steps:
  - cast: Fact or Fiction
    by: Alex
  - resolve: all
    choices:
      - {by: Eli, piles: [[Shock, Fog, Murder], [Ponder, Serra Angel]]}
      - {by: Alex, pick: [Shock, Fog, Murder]}
  - expect:
      players:
        Alex: {hand: [Shock, Fog, Murder], graveyard: [Ponder, Serra Angel, Fact or Fiction]}
