format: 1
id: trigger-has-no-more-targets-than-points
title: Five damage can't be divided among six targets
rules:
  2026-04: ["603.3d"]
players:
  - {name: Alex, hand: [Bogardan Hellkite], battlefield: [8 Mountain]}
  - {name: Bianca, battlefield: [Hill Giant, Wall of Stone, Craw Wurm, Serra Angel]}
steps:
  - {cast: Bogardan Hellkite, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Hill Giant, Wall of Stone, Craw Wurm, Serra Angel, Alex, Bianca], refused: true}
      - {by: Alex, pick: [Bianca]}
      - {by: Alex, assign: {Bianca: 5}, if_asked: true}
  - expect: {players: {Bianca: {life: 15}}}
