format: 1
id: ascend-on-a-permanent-lasts
title: The tenth permanent brings the city's blessing, which stays when it goes
rules:
  2026-04: ["702.131b"]
players:
  - {name: Alex, hand: [Memnite, Shock], battlefield: [Tendershoot Dryad, {token: Saproling, power: 1, toughness: 1, colors: [green], as: sprout}, 7 Mountain]}
  - {name: Bianca, battlefield: [2 Island]}
steps:
  - expect: {cards: {sprout: {power: 1}}}
  - {cast: Memnite, by: Alex}
  - resolve: all
  - expect: {cards: {sprout: {power: 3}}}
  - {cast: Shock, by: Alex, targets: [Memnite]}
  - resolve: all
  - expect: {cards: {sprout: {power: 3}}}
