format: 1
id: negative-power-is-kept-for-sums
title: A 3/4 that gets -5/-0 deals no combat damage, and +3/+0 then brings its power to 1
rules:
  2026-04: ["107.1b"]
examples: ["107.1b-1"]
players:
  - name: Alex
    hand: [Sure Strike]
    battlefield: [2 Mountain, Highland Giant]
  - name: Bianca
    hand: [Shrink]
    battlefield: [Forest]
steps:
  - {attack: {Highland Giant: Bianca}, by: Alex}
  - {cast: Shrink, by: Bianca, targets: [Highland Giant]}
  - resolve: all
  - advance: end-combat
  - expect: {cards: {Highland Giant: {power: -2}}, players: {Bianca: {life: 20}}}
  - {cast: Sure Strike, by: Alex, targets: [Highland Giant]}
  - resolve: all
  - expect: {cards: {Highland Giant: {power: 1}}}
