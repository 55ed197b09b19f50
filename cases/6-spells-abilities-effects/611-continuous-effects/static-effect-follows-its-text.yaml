format: 1
id: static-effect-follows-its-text
title: Crusade's bonus comes and goes as a creature becomes and stops being white
rules:
  2026-04: ["611.3", "611.3a", "611.3b"]
examples: ["611.3b-1"]
players:
  - name: Alex
    hand: [Purelace, Chaoslace]
    battlefield: [Crusade, Grizzly Bears, Plains, Mountain]
  - name: Bianca
steps:
  - {cast: Purelace, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 3, toughness: 3}}}
  - {cast: Chaoslace, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 2, toughness: 2}}}
