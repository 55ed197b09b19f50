format: 1
id: entering-at-a-price
title: Mox Diamond enters only for a discarded land
rules:
  2026-04: ["614.1a"]
players:
  - {name: Alex, hand: [Mox Diamond, Forest]}
  - {name: Bianca}
steps:
  - {cast: Mox Diamond, by: Alex}
branches:
  - name: paid
    steps:
      - {resolve: all, choices: [{by: Alex, accept: true}, {by: Alex, pick: [Forest], if_asked: true}]}
      - expect: {cards: {Mox Diamond: {zone: battlefield}, Forest: {zone: graveyard}}}
  - name: unpaid
    steps:
      - {resolve: all, choices: [{by: Alex, accept: false}]}
      - expect: {cards: {Mox Diamond: {zone: graveyard}, Forest: {zone: hand}}}
