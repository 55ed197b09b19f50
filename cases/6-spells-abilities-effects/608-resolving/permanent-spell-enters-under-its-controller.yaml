format: 1
id: permanent-spell-enters-under-its-controller
title: A creature spell that has changed control enters under its new controller
rules:
  2026-04: ["608.3a"]
players:
  - name: Alex
    hand: [Grizzly Bears]
    battlefield: [2 Forest]
  - name: Bianca
    hand: [Aethersnatch]
    battlefield: [6 Island]
steps:
  - {cast: Grizzly Bears, by: Alex}
branches:
  - name: unchanged
    steps:
      - resolve: all
      - expect: {cards: {Grizzly Bears: {zone: battlefield, controller: Alex}}}
  - name: taken
    steps:
      - {cast: Aethersnatch, by: Bianca, targets: [Grizzly Bears]}
      - {resolve: all, choices: [{by: Bianca, accept: false, if_asked: true}]}
      - expect: {cards: {Grizzly Bears: {zone: battlefield, controller: Bianca}}}
