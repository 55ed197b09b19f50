format: 1
id: lost-clash-is-the-opponents-win
title: The opponent wins a clash with the higher card
rules:
  2026-04: ["701.30d"]
players:
  - {name: Alex, hand: [Lash Out], battlefield: [2 Mountain], library: [Fog, Island]}
  - {name: Bianca, battlefield: [Hill Giant, Sylvan Echoes], library: [Craw Wurm, Swamp]}
steps:
  - {cast: Lash Out, by: Alex, targets: [Hill Giant]}
  - resolve: all
    choices:
      - {by: Alex, pick: [Bianca], if_asked: true}
      - {by: Alex, pick: []}
      - {by: Bianca, pick: []}
      - {by: Bianca, accept: true}
  - expect: {players: {Bianca: {life: 20, hand: [Craw Wurm]}}}
