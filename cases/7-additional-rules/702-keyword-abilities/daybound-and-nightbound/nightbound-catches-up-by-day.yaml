format: 1
id: nightbound-catches-up-by-day
title: A nightbound creature that phases in by day transforms at once
rules:
  2026-04: ["702.145f"]
game: {daytime: night}
players:
  - name: Alex
    battlefield: [{card: Tavern Ruffian, transformed: true}, 2 Island]
    hand: [Reality Ripple, Ornithopter]
  - name: Bianca
    hand: [Memnite]
steps:
  - {cast: Reality Ripple, by: Alex, targets: [Tavern Ruffian]}
  - resolve: all
  - {cast: Ornithopter, by: Alex}
  - resolve: all
  - advance: {turn: Bianca, step: main-1}
  - {cast: Memnite, by: Bianca}
  - resolve: all
  - advance: {turn: Alex, step: upkeep}
  - expect:
      game: {daytime: day}
      cards: {Tavern Ruffian: {power: 2, toughness: 5}}
