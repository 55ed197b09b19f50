format: 1
id: daybound-makes-it-day
title: A permanent with daybound makes it day if it was neither
rules:
  2026-04: ["702.145d"]
players:
  - name: Alex
    battlefield: [3 Mountain]
    hand: [Fearful Villager]
  - name: Bianca
steps:
  - {cast: Fearful Villager, by: Alex}
  - resolve: all
  - expect:
      game: {daytime: day}
      cards: {Fearful Villager: {power: 2, toughness: 3}}
