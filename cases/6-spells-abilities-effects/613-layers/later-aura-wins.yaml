format: 1
id: later-aura-wins
title: "Of an Aura that gives flying and one that takes it away, the later one wins"
rules:
  2026-04: ["613.7", "613.7a", "613.9"]
examples: ["613.9-1"]
players:
  - name: Alex
    hand: [Flight, Grounded]
    battlefield: [Grizzly Bears, Island, 2 Forest]
  - name: Bianca
branches:
  - name: flying last
    steps:
      - {cast: Grounded, by: Alex, targets: [Grizzly Bears], pay: [2 Forest]}
      - resolve: all
      - {cast: Flight, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {cards: {Grizzly Bears: {keywords: [flying]}}}
  - name: grounded last
    steps:
      - {cast: Flight, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - {cast: Grounded, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {cards: {Grizzly Bears: {keywords: []}, Grounded: {attached_to: Grizzly Bears}}}
