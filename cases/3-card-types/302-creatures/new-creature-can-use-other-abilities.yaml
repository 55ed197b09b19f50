format: 1
id: new-creature-can-use-other-abilities
title: An ability without the tap symbol can be activated in the turn that its creature entered
rules:
  2026-04: ["302.6"]
players:
  - name: Alex
    battlefield: [{card: Shivan Dragon, summoning_sick: true}, Mountain]
  - name: Bianca
steps:
  - {activate: Shivan Dragon, by: Alex}
  - resolve: all
  - expect:
      cards: {Shivan Dragon: {power: 6}}
