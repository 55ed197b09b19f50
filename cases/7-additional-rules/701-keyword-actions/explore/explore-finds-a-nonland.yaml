format: 1
id: explore-finds-a-nonland
title: Exploring past a nonland card gives a counter, and the card may go to the graveyard
rules:
  2026-04: ["701.44a"]
players:
  - name: Alex
    battlefield: [Forest]
    hand: [{card: Cenote Scout, as: scout}]
    library: [Grizzly Bears, Island]
  - name: Bianca
branches:
  - name: binned
    steps:
      - {cast: scout, by: Alex}
      - resolve: all
        choices:
          - {by: Alex, accept: true}
      - expect:
          cards: {Grizzly Bears: {zone: graveyard}, scout: {counters: {"+1/+1": 1}}}
  - name: kept
    steps:
      - {cast: scout, by: Alex}
      - resolve: all
        choices:
          - {by: Alex, accept: false}
      - expect:
          players: {Alex: {library: [Grizzly Bears, Island]}}
          cards: {scout: {counters: {"+1/+1": 1}}}
