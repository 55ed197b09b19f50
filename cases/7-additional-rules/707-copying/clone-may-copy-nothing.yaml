format: 1
id: clone-may-copy-nothing
title: Clone need not copy anything, and then dies
rules:
  2026-04: ["707.5"]
players:
  - {name: Alex, hand: [Clone], battlefield: [4 Island, Hill Giant]}
  - {name: Bianca}
steps:
  - {cast: Clone, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: false, if_asked: true}, {by: Alex, pick: [], if_asked: true}]}
  - expect: {cards: {Clone: {zone: graveyard}}}
