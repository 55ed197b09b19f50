format: 1
id: losing-creature-types-spares-artifact-types
title: Food is an artifact type, so a Food Golem that becomes a Frog keeps it
rules:
  2026-04: ["205.3g"]
players:
  - name: Alex
    hand: [Trickery Charm]
    battlefield: [Island, Gingerbrute]
  - name: Bianca
steps:
  - {cast: Trickery Charm, by: Alex, modes: [2], targets: [Gingerbrute]}
  - {resolve: all, choices: [{by: Alex, name: Frog}]}
  - expect: {cards: {Gingerbrute: {subtypes: [Food, Frog]}}}
