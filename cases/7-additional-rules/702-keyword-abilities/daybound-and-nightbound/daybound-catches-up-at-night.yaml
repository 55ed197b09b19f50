format: 1
id: daybound-catches-up-at-night
title: A daybound creature that phases in at night transforms at once
rules:
  2026-04: ["702.145c"]
game: {daytime: day}
players:
  - name: Alex
    battlefield: [Tavern Ruffian]
  - name: Bianca
    battlefield: [2 Island]
    hand: [Reality Ripple]
steps:
  - {cast: Reality Ripple, by: Bianca, targets: [Tavern Ruffian]}
  - resolve: all
  - advance: {turn: Alex, step: upkeep}
  - expect:
      game: {daytime: night}
      cards: {Tavern Ruffian: {power: 6, toughness: 5}}
