format: 1
id: earthbent-land-comes-back
title: An earthbent land is a hasty creature that returns tapped when it dies
rules:
  2026-04: ["701.66a"]
players:
  - name: Alex
    battlefield: [4 Forest, Island]
    hand: [Earthbending Lesson]
  - name: Bianca
    battlefield: [3 Swamp]
    hand: [Murder]
steps:
  - {cast: Earthbending Lesson, by: Alex, targets: [Island], pay: [4 Alex's Forest]}
  - resolve: all
  - expect:
      cards: {Island: {power: 4, toughness: 4, types: [Land, Creature], keywords: [haste]}}
  - {cast: Murder, by: Bianca, targets: [Island]}
  - resolve: all
  - expect:
      cards:
        Island: {zone: battlefield, tapped: true, types: [Land], counters: {"+1/+1": 0}}
