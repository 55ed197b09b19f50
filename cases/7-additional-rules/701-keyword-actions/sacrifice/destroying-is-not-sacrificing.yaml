format: 1
id: destroying-is-not-sacrificing
title: Lightless Evangel triggers for a sacrifice, and not for a destruction
rules:
  2026-04: ["701.21a"]
players:
  - {name: Alex, hand: [Murder, Diabolic Edict], battlefield: [5 Swamp]}
  - {name: Bianca, battlefield: [Lightless Evangel, Hill Giant, Grizzly Bears]}
steps:
  - {cast: Murder, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - {cast: Diabolic Edict, by: Alex, targets: [Bianca]}
  - {resolve: all, choices: [{by: Bianca, pick: [Grizzly Bears]}]}
  - expect: {cards: {Lightless Evangel: {power: 3}}}
