format: 1
id: cards-go-back-in-the-chosen-order
title: Cards that are put back on a library lie in the order that their player chooses
rules:
  2026-04: ["401.4"]
players:
  - {name: Alex, hand: [Sage Owl], battlefield: [2 Island], library: [Shock, Fog, Murder, Memnite, Forest]}
  - {name: Bianca}
steps:
  - {cast: Sage Owl, by: Alex}
  - {resolve: all, choices: [{by: Alex, order: [Murder, Shock, Memnite, Fog]}]}
  - expect: {players: {Alex: {library: [Murder, Shock, Memnite, Fog, Forest]}}}
