format: 1
id: vesuva-enters-tapped-only-as-a-copy
title: Echoing Deeps enters tapped if it copies a land, and untapped if it does not
rules:
  2026-04: ["707.5", "614.1c"]
players:
  - name: Alex
    hand: [Echoing Deeps]
  - name: Bianca
    graveyard: [Forest]
branches:
  - name: a copy
    steps:
      - {play: Echoing Deeps, by: Alex, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Forest], if_asked: true}]}
      - expect: {cards: {Echoing Deeps: {name: Forest, tapped: true}}}
  - name: no copy
    steps:
      - {play: Echoing Deeps, by: Alex, choices: [{by: Alex, accept: false, if_asked: true}, {by: Alex, pick: [], if_asked: true}]}
      - expect: {cards: {Echoing Deeps: {zone: battlefield, name: Echoing Deeps, tapped: false}}}
