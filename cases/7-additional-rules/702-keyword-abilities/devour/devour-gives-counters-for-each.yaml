format: 1
id: devour-gives-counters-for-each
title: Devour 2 gives two counters for each creature sacrificed
rules:
  2026-04: ["702.82a"]
players:
  - {name: Alex, hand: [Thorn-Thrash Viashino], battlefield: [4 Mountain, Grizzly Bears, Hill Giant, Ornithopter]}
  - {name: Bianca}
steps:
  - {cast: Thorn-Thrash Viashino, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Grizzly Bears, Hill Giant]}, {by: Alex, accept: true, if_asked: true}]}
  - expect: {cards: {Thorn-Thrash Viashino: {power: 6}, Hill Giant: {zone: graveyard}, Ornithopter: {zone: battlefield}}}
