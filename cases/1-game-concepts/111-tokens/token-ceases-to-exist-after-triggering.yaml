format: 1
id: token-ceases-to-exist-after-triggering
title: A token that dies triggers abilities and then ceases to exist, and one returned to hand ceases to exist too
rules:
  2026-04: ["111.7"]
players:
  - name: Alex
    hand: [Sprout]
    battlefield: [Forest, Moonlit Wake]
  - name: Bianca
    hand: [Shock, Unsummon]
    battlefield: [Mountain, Island]
steps:
  - {cast: Sprout, by: Alex}
  - resolve: all
branches:
  - name: dies
    steps:
      - {cast: Shock, by: Bianca, targets: [{token: Saproling}]}
      - resolve: all
      - expect: {players: {Alex: {life: 21, graveyard: 1}}}
  - name: returned to hand
    steps:
      - {cast: Unsummon, by: Bianca, targets: [{token: Saproling}]}
      - resolve: all
      - expect: {players: {Alex: {hand: 0}}, count: [{token: Saproling, is: 0}]}
