format: 1
id: waterbend-taps-artifacts-too
title: An artifact or a creature may be tapped for waterbend
rules:
  2026-04: ["701.67a"]
players:
  - {name: Alex, battlefield: [Flexible Waterbender, Millstone, Hill Giant, Island]}
  - {name: Bianca}
steps:
  - {activate: Flexible Waterbender, by: Alex, pay: [Island, {waterbend: Millstone}, {waterbend: Hill Giant}]}
  - resolve: all
  - expect: {cards: {Millstone: {tapped: true}, Flexible Waterbender: {power: 5}}}
