format: 1
id: dredge-needs-enough-cards
title: Dredge 3 is not offered with two cards in the library
rules:
  2026-04: ["702.52b"]
game: {step: upkeep}
players:
  - {name: Alex, graveyard: [Darkblast], library: [2 Swamp]}
  - {name: Bianca}
steps:
  - advance: main-1
  - expect: {players: {Alex: {hand: [1 Swamp], graveyard: [Darkblast]}}}
