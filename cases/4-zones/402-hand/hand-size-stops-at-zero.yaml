format: 1
id: hand-size-stops-at-zero
title: A maximum hand size that is reduced by more than seven leaves no cards
rules:
  2026-04: ["402.2"]
notes: "Three Inspired Ideas reduce it by nine."
players:
  - {name: Alex, hand: [3 Inspired Idea], battlefield: [9 Island], library: [10 Forest]}
  - {name: Bianca}
steps:
  - {cast: 1 Inspired Idea, by: Alex}
  - resolve: all
  - {cast: 1 Inspired Idea, by: Alex}
  - resolve: all
  - {cast: 1 Inspired Idea, by: Alex}
  - resolve: all
  - {advance: {turn: Bianca, step: upkeep}, choices: [{by: Alex, pick: [9 Forest], if_asked: true}]}
  - expect: {players: {Alex: {hand: 0}}}
