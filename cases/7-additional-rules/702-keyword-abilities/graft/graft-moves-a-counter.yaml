format: 1
id: graft-moves-a-counter
title: Graft moves a counter to the creature that enters
rules:
  2026-04: ["702.58a"]
players:
  - {name: Alex, hand: [Simic Initiate, Grizzly Bears], battlefield: [3 Forest]}
  - {name: Bianca}
steps:
  - {cast: Simic Initiate, by: Alex}
  - resolve: all
  - {cast: Grizzly Bears, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - expect: {cards: {Grizzly Bears: {power: 3}, Simic Initiate: {zone: graveyard}}}
