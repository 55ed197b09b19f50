format: 1
id: token-off-the-battlefield-ceases-to-exist
title: A token that is returned to a hand does not stay there
rules:
  2026-04: ["704.5d"]
players:
  - name: Alex
    hand: [Sprout, Unsummon]
    battlefield: [Forest, Island]
  - name: Bianca
steps:
  - {cast: Sprout, by: Alex}
  - resolve: all
  - {cast: Unsummon, by: Alex, targets: [{token: Saproling}]}
  - resolve: all
  - expect: {players: {Alex: {hand: 0, battlefield: 2}}}
