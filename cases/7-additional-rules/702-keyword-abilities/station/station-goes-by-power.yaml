format: 1
id: station-goes-by-power
title: Station adds counters by the tapped creature's power, and not its toughness
rules:
  2026-04: ["702.184a"]
players:
  - name: Alex
    battlefield: [Wurmwall Sweeper, Horned Turtle]
  - name: Bianca
steps:
  - {activate: Wurmwall Sweeper, by: Alex, choices: [{by: Alex, pick: [Horned Turtle], if_asked: true}]}
  - resolve: all
  - expect: {cards: {Wurmwall Sweeper: {counters: {charge: 1}}}}
