format: 1
id: murder-misses-a-returned-creature
title: Murder does nothing once its target has returned to hand
rules:
  2026-04: ["608.2b"]
players:
  - {name: Alex, hand: [Murder], battlefield: [3 Swamp]}
  - {name: Bianca, hand: [Unsummon], battlefield: [Island, Hill Giant]}
steps:
  - {cast: Murder, by: Alex, targets: [Hill Giant]}
  - {cast: Unsummon, by: Bianca, targets: [Hill Giant]}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: hand}, Murder: {zone: graveyard}}}
