format: 1
id: earthbent-land-returns-from-exile
title: An earthbent land keeps its other types and comes back from exile, but another creature that dies does not come back
rules:
  2026-04: ["701.66a"]
players:
  - name: Alex
    battlefield: [4 Forest, Ancient Den, Grizzly Bears]
    hand: [Earthbending Lesson]
  - name: Bianca
    battlefield: [Mountain, 4 Swamp]
    hand: [Shock, Wander Off]
steps:
  - {cast: Earthbending Lesson, by: Alex, targets: [Ancient Den], pay: [4 Forest]}
  - resolve: all
  - {cast: Shock, by: Bianca, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Ancient Den: {types: [Artifact, Land, Creature]}, Grizzly Bears: {zone: graveyard}}}
  - {cast: Wander Off, by: Bianca, targets: [Ancient Den]}
  - resolve: all
  - expect: {cards: {Ancient Den: {zone: battlefield, tapped: true, types: [Artifact, Land]}}}
