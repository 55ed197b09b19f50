format: 1
id: sunburst-counts-colours
title: Sunburst gives a creature +1/+1 counters and an artifact charge counters, one for each colour spent
rules:
  2026-04: ["702.44a", "702.44b"]
players:
  - name: Alex
    hand: [Skyreach Manta, Pentad Prism, Cloudshift]
    battlefield: [2 Mountain, Wastes, Forest, Island, Plains]
  - {name: Bianca}
branches:
  - name: creature
    steps:
      - {cast: Skyreach Manta, by: Alex, pay: [2 Mountain, Wastes, Forest, Island]}
      - resolve: all
      - expect: {cards: {Skyreach Manta: {counters: {+1/+1: 3, charge: 0}}}}
      - {cast: Cloudshift, by: Alex, targets: [Skyreach Manta]}
      - resolve: all
      - expect: {cards: {Skyreach Manta: {zone: graveyard}}}
  - name: artifact
    steps:
      - {cast: Pentad Prism, by: Alex, pay: [Forest, Island]}
      - resolve: all
      - expect: {cards: {Pentad Prism: {counters: {+1/+1: 0, charge: 2}}}}
