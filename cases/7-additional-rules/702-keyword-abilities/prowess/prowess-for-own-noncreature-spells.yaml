format: 1
id: prowess-for-own-noncreature-spells
title: Prowess triggers for its controller's noncreature spells only
rules:
  2026-04: ["702.108a"]
players:
  - name: Alex
    battlefield: [{card: Monastery Swiftspear, as: monk}, Mountain]
    hand: [Shock, Raging Goblin]
  - name: Bianca
    battlefield: [Mountain]
    hand: [Lightning Bolt]
branches:
  - name: own instant
    steps:
      - {cast: Shock, by: Alex, targets: [Bianca]}
      - resolve: all
      - expect:
          cards: {monk: {power: 2, toughness: 3}}
  - name: own creature
    steps:
      - {cast: Raging Goblin, by: Alex}
      - resolve: all
      - expect:
          cards: {monk: {power: 1, toughness: 2}}
  - name: opposing instant
    steps:
      - {cast: Lightning Bolt, by: Bianca, targets: [Alex]}
      - resolve: all
      - expect:
          cards: {monk: {power: 1, toughness: 2}}
