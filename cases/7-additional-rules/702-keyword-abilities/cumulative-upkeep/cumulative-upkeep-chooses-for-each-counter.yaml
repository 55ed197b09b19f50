format: 1
id: cumulative-upkeep-chooses-for-each-counter
title: Each counter of a cumulative upkeep may go on a different creature
rules:
  2026-04: ["702.24a"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [{card: Sheltering Ancient, counters: {age: 1}}]
  - name: Bianca
    battlefield: [Grizzly Bears, Hill Giant]
steps:
  - {advance: {turn: Alex, step: upkeep}}
  - {resolve: all, choices: [{by: Alex, accept: true}, {by: Alex, pick: [Grizzly Bears]}, {by: Alex, pick: [Hill Giant]}]}
  - {expect: {cards: {Grizzly Bears: {power: 3}, Hill Giant: {power: 4}}}}
