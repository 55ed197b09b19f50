format: 1
id: suspended-card-need-not-be-cast
title: A suspended card that its owner doesn't cast stays in exile
rules:
  2026-04: ["702.62a"]
game: {turn: Bianca, step: end}
players:
  - {name: Alex, exile: [{card: Durkwood Baloth, counters: {time: 1}}]}
  - {name: Bianca}
steps:
  - {advance: {turn: Alex, step: draw}, choices: [{by: Alex, accept: false}]}
  - expect: {cards: {Durkwood Baloth: {zone: exile, counters: {time: 0}}}}
