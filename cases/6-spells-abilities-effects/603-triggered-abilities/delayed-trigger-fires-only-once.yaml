format: 1
id: delayed-trigger-fires-only-once
title: A countered "next end step" trigger does not come back in the following end step
rules:
  2026-04: ["603.7b"]
players:
  - name: Alex
    hand: [Through the Breach, Grizzly Bears]
    battlefield: [5 Mountain]
  - name: Bianca
    hand: [Stifle]
    battlefield: [Island]
steps:
  - {cast: Through the Breach, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Grizzly Bears], if_asked: true}]}
  - advance: end
  - {cast: Stifle, by: Bianca, targets: [{ability: Through the Breach}]}
  - resolve: all
  - advance: {turn: Bianca, step: end}
  - expect: {game: {stack: 0}, cards: {Grizzly Bears: {zone: battlefield}}}
