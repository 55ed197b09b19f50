format: 1
id: daybound-enters-transformed-at-night
title: A creature with daybound enters back face up at night
rules:
  2026-04: ["702.145b"]
game: {daytime: night}
players:
  - name: Alex
    battlefield: [3 Mountain]
    hand: [Fearful Villager]
  - name: Bianca
steps:
  - {cast: Fearful Villager, by: Alex}
  - resolve: all
  - expect:
      cards: {Fearful Villager: {power: 4, toughness: 3}}
