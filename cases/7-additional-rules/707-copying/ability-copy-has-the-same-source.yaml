format: 1
id: ability-copy-has-the-same-source
title: A copy of a Shade's ability pumps that Shade and no other
rules:
  2026-04: ["707.10b"]
players:
  - name: Alex
    battlefield: [{card: Frozen Shade, as: pumped}, {card: Frozen Shade, as: other}, {card: Peter Parker's Camera, counters: {film: 3}}, 3 Swamp]
  - name: Bianca
steps:
  - {activate: pumped, by: Alex}
  - {activate: Peter Parker's Camera, by: Alex, targets: [{ability: pumped}]}
  - {resolve: all, choices: [{by: Alex, accept: false, if_asked: true}]}
  - expect: {cards: {pumped: {power: 2, toughness: 3}, other: {power: 0, toughness: 1}}}
