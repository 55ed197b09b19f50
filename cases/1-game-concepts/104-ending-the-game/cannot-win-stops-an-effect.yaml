format: 1
id: cannot-win-stops-an-effect
title: Simic Ascendancy doesn't win against Platinum Angel, and does once it is gone
rules:
  2026-04: ["104.2b"]
game: {turn: Bianca, step: end}
players:
  - {name: Alex, hand: [Disenchant], battlefield: [{card: Simic Ascendancy, counters: {growth: 20}}, 2 Plains]}
  - {name: Bianca, battlefield: [Platinum Angel]}
branches:
  - name: kept
    steps:
      - advance: {turn: Alex, step: draw}
      - expect: {game: {over: false, step: draw}}
  - name: gone
    steps:
      - {cast: Disenchant, by: Alex, targets: [Platinum Angel]}
      - resolve: all
      - advance: {turn: Alex, step: upkeep}
      - resolve: all
      - expect: {players: {Alex: {status: won}}}
