format: 1
id: fused-spell-goes-left-to-right
title: Give puts its counters on before Take removes them
rules:
  2026-04: ["702.102d"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, 3 Forest, 3 Island]
    hand: [Give]
  - name: Bianca
steps:
  - {cast: Give, by: Alex, targets: [Grizzly Bears, Grizzly Bears], using: fuse}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {counters: {"+1/+1": 0}}}
      players: {Alex: {hand: 3}}
