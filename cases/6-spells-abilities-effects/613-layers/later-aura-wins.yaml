format: 1
id: later-aura-wins
title: "Of an Aura that gives flying and one that takes it away, the later one wins"
rules:
  2026-04: ["613.7", "613.7a", "613.9"]
examples: ["613.9-1"]
notes: "Witness Protection takes flying away with every other ability."
players:
  - name: Alex
    hand: [Flight, Witness Protection]
    battlefield: [Grizzly Bears, 2 Island]
  - name: Bianca
branches:
  - name: flying last
    steps:
      - {cast: Witness Protection, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - {cast: Flight, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {cards: {Grizzly Bears: {keywords: [flying]}}}
  - name: grounded last
    steps:
      - {cast: Flight, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - {cast: Witness Protection, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {cards: {Grizzly Bears: {keywords: []}, Witness Protection: {attached_to: Grizzly Bears}}}
