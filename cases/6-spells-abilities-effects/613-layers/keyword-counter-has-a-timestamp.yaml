format: 1
id: keyword-counter-has-a-timestamp
title: A flying counter beats an earlier loss of flying and yields to a later one
rules:
  2026-04: ["613.7c", "613.1f"]
players:
  - name: Alex
    hand: [Wing It]
    battlefield: [Grizzly Bears, Thundercloud Elemental, 2 Plains, 4 Island]
  - name: Bianca
branches:
  - name: counter last
    steps:
      - {activate: Thundercloud Elemental, by: Alex, ability: lose flying, pay: [4 Island]}
      - resolve: all
      - {cast: Wing It, by: Alex, targets: [Grizzly Bears], pay: [2 Plains]}
      - {resolve: all, choices: [{by: Alex, pick: []}]}
      - expect: {cards: {Grizzly Bears: {keywords: [flying]}}}
  - name: counter first
    steps:
      - {cast: Wing It, by: Alex, targets: [Grizzly Bears], pay: [2 Plains]}
      - {resolve: all, choices: [{by: Alex, pick: []}]}
      - {activate: Thundercloud Elemental, by: Alex, ability: lose flying, pay: [4 Island]}
      - resolve: all
      - expect: {cards: {Grizzly Bears: {keywords: [], counters: {flying: 1}}}}
