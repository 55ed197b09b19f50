format: 1
id: saddling-creature-is-remembered
title: The creature tapped for the saddle cost is the one that saddled the Mount
rules:
  2026-04: ["702.171c"]
players:
  - name: Alex
    battlefield: [Giant Beaver, Hill Giant, Grizzly Bears]
  - name: Bianca
steps:
  - activate: Giant Beaver
    by: Alex
    choices:
      - {by: Alex, pick: [Hill Giant]}
  - resolve: all
  - attack: {Giant Beaver: Bianca}
    by: Alex
    choices:
      - {by: Alex, pick: [Hill Giant], offered: [Hill Giant], if_asked: true}
  - resolve: all
  - expect:
      cards: {Hill Giant: {counters: {"+1/+1": 1}}, Grizzly Bears: {counters: {"+1/+1": 0}}}
