format: 1
id: devoured-creatures-are-counted
title: Skullmulcher draws a card for each creature that it devoured, which may be none
rules:
  2026-04: ["702.82a", "702.82b"]
players:
  - {name: Alex, hand: [Skullmulcher], battlefield: [5 Forest, Grizzly Bears, Hill Giant]}
  - {name: Bianca, battlefield: [Memnite]}
steps:
  - {cast: Skullmulcher, by: Alex}
branches:
  - name: two
    steps:
      - resolve: all
        choices:
          - {by: Alex, pick: [Grizzly Bears, Hill Giant], offered: [Grizzly Bears, Hill Giant]}
          - {by: Alex, accept: true, if_asked: true}
      - expect: {players: {Alex: {hand: 2}}, cards: {Skullmulcher: {power: 5}}}
  - name: none
    steps:
      - {resolve: all, choices: [{by: Alex, accept: false, if_asked: true}, {by: Alex, pick: [], if_asked: true}]}
      - expect: {players: {Alex: {hand: 0}}, cards: {Skullmulcher: {zone: battlefield, power: 3}}}
