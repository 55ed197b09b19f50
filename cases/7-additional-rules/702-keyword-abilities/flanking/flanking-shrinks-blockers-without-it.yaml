format: 1
id: flanking-shrinks-blockers-without-it
title: Flanking shrinks a blocker, unless that has flanking too
rules:
  2026-04: ["702.25a"]
players:
  - {name: Alex, battlefield: [{card: Benalish Cavalry, as: rider}]}
  - {name: Bianca, battlefield: [Hill Giant, {card: Benalish Cavalry, as: guard}]}
steps:
  - {attack: {rider: Bianca}, by: Alex}
  - {block: {Hill Giant: rider, guard: rider}, by: Bianca}
  - resolve: all
  - expect: {cards: {Hill Giant: {power: 2, toughness: 2}, guard: {power: 2}}}
