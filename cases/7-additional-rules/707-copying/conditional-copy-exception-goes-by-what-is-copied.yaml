format: 1
id: conditional-copy-exception-goes-by-what-is-copied
title: Moritte enters with counters as a copy of a creature, and with none as a copy of an artifact
rules:
  2026-04: ["707.9f"]
players:
  - name: Alex
    battlefield: [Hill Giant, Bonesplitter, 3 Island, 2 Forest]
    hand: [Moritte of the Frost]
  - name: Bianca
steps:
  - {cast: Moritte of the Frost, by: Alex}
branches:
  - name: creature
    steps:
      - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Hill Giant]}]}
      - expect: {cards: {Moritte of the Frost: {power: 5, counters: {+1/+1: 2}}}}
  - name: artifact
    steps:
      - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Bonesplitter]}]}
      - expect: {cards: {Moritte of the Frost: {name: Bonesplitter, counters: {+1/+1: 0}}}}
