format: 1
id: a-copy-for-each-of-several-creatures
title: Mirrorwing Dragon makes one copy for each other creature that the spell could target
rules:
  2026-04: ["707.10d"]
players:
  - name: Alex
    battlefield: [Mirrorwing Dragon, Grizzly Bears, Hill Giant, Forest]
    hand: [Giant Growth]
  - name: Bianca
steps:
  - {cast: Giant Growth, by: Alex, targets: [Mirrorwing Dragon]}
  - {resolve: top, choices: [{by: Alex, order: [Hill Giant, Grizzly Bears], if_asked: true}, {by: Alex, order: [{copy: Giant Growth, nth: 1}, {copy: Giant Growth, nth: 2}], if_asked: true}]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 5}, Hill Giant: {power: 6}, Mirrorwing Dragon: {power: 7}}}
