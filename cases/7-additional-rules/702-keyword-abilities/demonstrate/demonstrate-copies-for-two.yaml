format: 1
id: demonstrate-copies-for-two
title: Demonstrate gives a copy to its caster and to an opponent, or to neither
rules:
  2026-04: ["702.144a"]
players:
  - {name: Alex, hand: [Incarnation Technique], battlefield: [5 Swamp], library: [12 Forest]}
  - {name: Bianca, library: [6 Island]}
steps:
  - {cast: Incarnation Technique, by: Alex}
branches:
  - name: copied
    steps:
      - {resolve: all, choices: [{by: Alex, accept: true}, {by: Alex, pick: [Bianca], if_asked: true}]}
      - expect: {players: {Alex: {library: 2}, Bianca: {library: 1}}}
  - name: declined
    steps:
      - {resolve: all, choices: [{by: Alex, accept: false}]}
      - expect: {players: {Alex: {library: 7}, Bianca: {library: 6}}}
