format: 1
id: goading-twice-does-not-outweigh-another-goader
title: A creature goaded twice by one opponent and once by the other may attack either
rules:
  2026-04: ["701.15c", "701.15d"]
players:
  - name: Alex
    hand: [2 Jeering Homunculus]
    battlefield: [4 Island]
  - name: Bianca
    hand: [Jeering Homunculus]
    battlefield: [2 Island]
  - name: Carissa
    battlefield: [Hill Giant]
setup:
  - {cast: 1 Alex's Jeering Homunculus, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Hill Giant]}, {by: Alex, accept: true}]}
  - {cast: 1 Alex's Jeering Homunculus, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Hill Giant]}, {by: Alex, accept: true}]}
  - advance: {turn: Bianca, step: main-1}
  - {cast: Bianca's Jeering Homunculus, by: Bianca}
  - {resolve: all, choices: [{by: Bianca, pick: [Hill Giant]}, {by: Bianca, accept: true}]}
steps:
  - advance: {turn: Carissa, step: main-1}
  - {attack: {Hill Giant: Alex}, by: Carissa}
  - expect: {cards: {Hill Giant: {attacks: Alex}}}
