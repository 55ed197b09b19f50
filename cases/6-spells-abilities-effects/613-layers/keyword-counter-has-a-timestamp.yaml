format: 1
id: keyword-counter-has-a-timestamp
title: A flying counter beats an earlier loss of flying and yields to a later one
rules:
  2026-04: ["613.7c", "613.1f"]
players:
  - name: Alex
    hand: [Spontaneous Flight, Canopy Claws]
    battlefield: [Grizzly Bears, 3 Plains, Forest]
  - name: Bianca
branches:
  - name: counter last
    steps:
      - {cast: Canopy Claws, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - {cast: Spontaneous Flight, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {cards: {Grizzly Bears: {keywords: [flying]}}}
  - name: counter first
    steps:
      - {cast: Spontaneous Flight, by: Alex, targets: [Grizzly Bears], pay: [3 Plains]}
      - resolve: all
      - {cast: Canopy Claws, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {cards: {Grizzly Bears: {keywords: [], counters: {flying: 1}}}}
