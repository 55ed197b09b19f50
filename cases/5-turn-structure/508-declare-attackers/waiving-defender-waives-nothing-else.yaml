format: 1
id: waiving-defender-waives-nothing-else
title: A creature that may attack as though it had no defender is still stopped by Pacifism
rules:
  2026-04: ["508.1c"]
players:
  - {name: Alex, battlefield: [Craw Wurm, {card: Bristlepack Sentry, as: free}, {card: Bristlepack Sentry, as: bound}]}
  - {name: Bianca, battlefield: [{card: Pacifism, attached_to: bound}]}
steps:
  - {attack: {bound: Bianca}, by: Alex, refused: true}
  - {attack: {free: Bianca}, by: Alex}
  - expect: {cards: {free: {attacking: true}}}
