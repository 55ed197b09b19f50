format: 1
id: station-symbol-needs-its-counters
title: A Spacecraft is an artifact creature with its ability only once it has enough charge counters
rules:
  2026-04: ["702.184a", "721.2b"]
players:
  - name: Alex
    battlefield: [{card: Wurmwall Sweeper, counters: {charge: 3}}, Llanowar Elves]
  - name: Bianca
steps:
  - expect: {cards: {Wurmwall Sweeper: {types: [Artifact], keywords: []}}}
  - {activate: Wurmwall Sweeper, by: Alex, choices: [{by: Alex, pick: [Llanowar Elves], if_asked: true}]}
  - resolve: all
  - expect: {cards: {Wurmwall Sweeper: {counters: {charge: 4}, types: [Artifact, Creature], keywords: [flying], power: 2}}}
