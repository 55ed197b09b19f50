format: 1
id: daybound-makes-it-day
title: A permanent with daybound makes it day if it was neither
rules:
  2026-04: ["702.145d"]
players:
  - name: Alex
    battlefield: [4 Mountain]
    hand: [Tavern Ruffian]
  - name: Bianca
steps:
  - {cast: Tavern Ruffian, by: Alex}
  - resolve: all
  - expect:
      game: {daytime: day}
      cards: {Tavern Ruffian: {power: 2, toughness: 5}}
