format: 1
id: later-gain-beats-earlier-loss
title: Losing flying is not a prohibition, so the later of losing and gaining it wins
rules:
  2026-04: ["101.2a", "113.10c", "113.10"]
players:
  - name: Alex
    hand: [Jump, Canopy Claws]
    battlefield: [Island, Forest, Grizzly Bears]
  - name: Bianca
branches:
  - name: gain last
    steps:
      - {cast: Canopy Claws, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - {cast: Jump, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {cards: {Grizzly Bears: {keywords: [flying]}}}
  - name: loss last
    steps:
      - {cast: Jump, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - {cast: Canopy Claws, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {cards: {Grizzly Bears: {keywords: []}}}
