format: 1
id: copy-enters-with-the-originals-replacements
title: A Clone of Skyshroud Behemoth enters tapped with two fade counters
rules:
  2026-04: ["707.5"]
examples: ["707.5-1"]
players:
  - name: Alex
    hand: [Clone]
    battlefield: [4 Island]
  - name: Bianca
    battlefield: [{card: Skyshroud Behemoth, counters: {fade: 1}}]
steps:
  - {cast: Clone, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Skyshroud Behemoth], if_asked: true}, {by: Alex, first: {ability: Clone, nth: 1}, if_asked: true}]}
  - expect: {cards: {Clone: {tapped: true, counters: {fade: 2}}}}
