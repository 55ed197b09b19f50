format: 1
id: copy-makes-its-own-choice
title: A Clone of Adaptive Automaton chooses its own creature type
rules:
  2026-04: ["707.6", "707.7"]
examples: ["707.6-1"]
players:
  - name: Alex
    hand: [Adaptive Automaton, Clone]
    battlefield: [7 Island, Grizzly Bears, Hill Giant]
  - name: Bianca
steps:
  - {cast: Adaptive Automaton, by: Alex}
  - {resolve: all, choices: [{by: Alex, name: Bear}]}
  - {cast: Clone, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Adaptive Automaton], if_asked: true}
      - {by: Alex, name: Giant}
  - expect:
      cards:
        Grizzly Bears: {power: 3, toughness: 3}
        Hill Giant: {power: 4, toughness: 4}
        Clone: {subtypes: [Construct, Giant]}
