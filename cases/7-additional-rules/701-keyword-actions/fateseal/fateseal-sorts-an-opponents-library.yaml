format: 1
id: fateseal-sorts-an-opponents-library
title: Fateseal sorts an opponent's library
rules:
  2026-04: ["701.29a"]
players:
  - {name: Alex, hand: [Spin into Myth], battlefield: [5 Island]}
  - {name: Bianca, battlefield: [Hill Giant], library: [Shock, Swamp]}
steps:
  - {cast: Spin into Myth, by: Alex, targets: [Hill Giant]}
  - {resolve: all, choices: [{by: Alex, pick: [Hill Giant]}]}
  - expect: {players: {Bianca: {library: [Shock, Swamp, Hill Giant]}}}
