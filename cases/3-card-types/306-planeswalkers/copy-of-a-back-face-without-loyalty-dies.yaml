format: 1
id: copy-of-a-back-face-without-loyalty-dies
title: A copy of a planeswalker's face that has no printed loyalty enters with no counters and dies
rules:
  2026-04: ["306.5b", "704.5i"]
players:
  - name: Alex
    battlefield: [4 Island]
    hand: [Clever Impersonator]
  - name: Bianca
    battlefield: [{card: Garruk Relentless, transformed: true, counters: {loyalty: 2}}]
steps:
  - {cast: Clever Impersonator, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Garruk Relentless], if_asked: true}]}
  - expect: {cards: {Clever Impersonator: {zone: graveyard}}}
