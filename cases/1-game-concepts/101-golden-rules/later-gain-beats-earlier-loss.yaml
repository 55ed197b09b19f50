format: 1
id: later-gain-beats-earlier-loss
title: Losing flying is not a prohibition, so the later of losing and gaining it wins
rules:
  2026-04: ["101.2a", "113.10c", "113.10"]
players:
  - name: Alex
    hand: [Jump]
    battlefield: [5 Island, Thundercloud Elemental, Grizzly Bears]
  - name: Bianca
branches:
  - name: gain last
    steps:
      - {activate: Thundercloud Elemental, by: Alex, ability: lose flying}
      - resolve: all
      - {cast: Jump, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {cards: {Grizzly Bears: {keywords: [flying]}}}
  - name: loss last
    steps:
      - {cast: Jump, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - {activate: Thundercloud Elemental, by: Alex, ability: lose flying}
      - resolve: all
      - expect: {cards: {Grizzly Bears: {keywords: []}}}
