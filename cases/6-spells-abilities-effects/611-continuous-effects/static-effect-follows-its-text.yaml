format: 1
id: static-effect-follows-its-text
title: Crusade's bonus comes and goes as a creature becomes and stops being white
rules:
  2026-04: ["611.3", "611.3a", "611.3b"]
examples: ["611.3b-1"]
players:
  - name: Alex
    battlefield: [Crusade, Grizzly Bears, Blind Seer, 4 Island]
  - name: Bianca
steps:
  - {activate: Blind Seer, by: Alex, targets: [Grizzly Bears]}
  - {resolve: all, choices: [{by: Alex, color: white}]}
  - expect: {cards: {Grizzly Bears: {colors: [white]}}}
    shows: []
  - expect: {cards: {Grizzly Bears: {power: 3, toughness: 3}}}
  - {activate: Blind Seer, by: Alex, targets: [Grizzly Bears]}
  - {resolve: all, choices: [{by: Alex, color: red}]}
  - expect: {cards: {Grizzly Bears: {colors: [red]}}}
    shows: []
  - expect: {cards: {Grizzly Bears: {power: 2, toughness: 2}}}
