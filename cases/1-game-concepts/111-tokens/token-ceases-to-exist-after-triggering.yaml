format: 1
id: token-ceases-to-exist-after-triggering
title: A token that dies triggers abilities and then ceases to exist, and one returned to hand ceases to exist too
rules:
  2026-04: ["111.7"]
players:
  - name: Alex
    battlefield: [2 Forest, Ant Queen, Dross Harvester]
  - name: Bianca
    hand: [Shock, Unsummon]
    battlefield: [Mountain, Island]
steps:
  - {activate: Ant Queen, by: Alex}
  - resolve: all
branches:
  - name: dies
    steps:
      - {cast: Shock, by: Bianca, targets: [{token: Insect}]}
      - resolve: all
      - expect: {players: {Alex: {life: 22, graveyard: 0}}}
  - name: returned to hand
    steps:
      - {cast: Unsummon, by: Bianca, targets: [{token: Insect}]}
      - resolve: all
      - expect: {players: {Alex: {hand: 0}}, count: [{token: Insect, is: 0}]}
