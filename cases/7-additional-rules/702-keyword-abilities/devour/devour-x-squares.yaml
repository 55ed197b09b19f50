format: 1
id: devour-x-squares
title: Thromok gets as many counters for each creature as it devours creatures
rules:
  2026-04: ["702.82a"]
players:
  - name: Alex
    hand: [Thromok the Insatiable]
    battlefield: [4 Forest, Mountain, Grizzly Bears, Hill Giant, Memnite]
  - {name: Bianca}
steps:
  - {cast: Thromok the Insatiable, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Grizzly Bears, Hill Giant, Memnite]}, {by: Alex, accept: true, if_asked: true}]}
  - expect: {cards: {Thromok the Insatiable: {counters: {+1/+1: 9}}}}
