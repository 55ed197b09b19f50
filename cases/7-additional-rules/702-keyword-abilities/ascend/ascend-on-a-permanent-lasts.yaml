format: 1
id: ascend-on-a-permanent-lasts
title: The tenth permanent brings the city's blessing, which stays when it goes
rules:
  2026-04: ["702.131b"]
players:
  - {name: Alex, hand: [Memnite, Shock], battlefield: [Dusk Charger, 8 Mountain]}
  - {name: Bianca, battlefield: [2 Island]}
steps:
  - expect: {cards: {Dusk Charger: {power: 3}}}
  - {cast: Memnite, by: Alex}
  - resolve: all
  - expect: {cards: {Dusk Charger: {power: 5}}}
  - {cast: Shock, by: Alex, targets: [Memnite]}
  - resolve: all
  - expect: {cards: {Dusk Charger: {power: 5}}}
