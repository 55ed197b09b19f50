format: 1
id: dredge-replaces-a-draw
title: Dredge 3 may replace a draw while the library has three cards
rules:
  2026-04: ["702.52a"]
game: {step: upkeep}
players:
  - {name: Alex, graveyard: [Darkblast], library: [3 Swamp]}
  - {name: Bianca}
branches:
  - name: dredged
    steps:
      - {advance: main-1, choices: [{by: Alex, accept: true}]}
      - expect: {players: {Alex: {hand: [Darkblast], library: 0, graveyard: 3}}}
  - name: declined
    steps:
      - {advance: main-1, choices: [{by: Alex, accept: false}]}
      - expect: {players: {Alex: {hand: [1 Swamp], library: 2}}}
