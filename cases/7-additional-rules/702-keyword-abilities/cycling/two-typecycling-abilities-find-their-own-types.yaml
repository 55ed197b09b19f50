format: 1
id: two-typecycling-abilities-find-their-own-types
title: A card with two typecycling abilities finds only the type of the one that is activated
rules:
  2026-04: ["702.29e"]
players:
  - name: Alex
    hand: [Valley Rannet]
    battlefield: [2 Plains]
    library: [Mountain, Forest, Island]
  - name: Bianca
steps:
  - {activate: Valley Rannet, by: Alex, ability: forestcycling}
  - {resolve: all, choices: [{by: Alex, pick: [Mountain], refused: true}, {by: Alex, pick: [Forest]}]}
  - expect: {players: {Alex: {hand: [Forest]}}}
