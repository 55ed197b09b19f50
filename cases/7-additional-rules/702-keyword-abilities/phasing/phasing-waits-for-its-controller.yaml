format: 1
id: phasing-waits-for-its-controller
title: A creature with phasing goes out and comes back only in its controller's untap steps
rules:
  2026-04: ["702.26a"]
players:
  - {name: Alex, battlefield: [Merfolk Raiders, Hill Giant]}
  - {name: Bianca}
steps:
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Merfolk Raiders: {phased_out: false}}}
  - advance: {turn: Alex, step: upkeep}
  - expect: {cards: {Merfolk Raiders: {phased_out: true}, Hill Giant: {phased_out: false}}}
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Merfolk Raiders: {phased_out: true}}}
  - advance: {turn: Alex, step: upkeep}
  - expect: {cards: {Merfolk Raiders: {phased_out: false}}}
