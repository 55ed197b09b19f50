format: 1
id: daybound-enters-transformed-at-night
title: A creature with daybound enters back face up at night
rules:
  2026-04: ["702.145b"]
game: {daytime: night}
players:
  - name: Alex
    battlefield: [4 Mountain]
    hand: [Tavern Ruffian]
  - name: Bianca
steps:
  - {cast: Tavern Ruffian, by: Alex}
  - resolve: all
  - expect:
      cards: {Tavern Ruffian: {power: 6, toughness: 5}}
