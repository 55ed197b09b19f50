format: 1
id: awaken-animates-a-land
title: A spell cast with awaken also animates a land, and otherwise targets none
rules:
  2026-04: ["702.113a", "702.113b"]
players:
  - {name: Alex, hand: [Clutch of Currents], battlefield: [5 Island, Forest]}
  - {name: Bianca, battlefield: [Hill Giant]}
branches:
  - name: awakened
    steps:
      - {cast: Clutch of Currents, by: Alex, targets: [Hill Giant, Forest], using: awaken, pay: [5 Island]}
      - resolve: all
      - expect: {cards: {Hill Giant: {zone: hand}, Forest: {types: [Land, Creature], power: 3, keywords: [haste]}}}
  - name: plain
    steps:
      - {cast: Clutch of Currents, by: Alex, targets: [Hill Giant, Forest], refused: true}
      - {cast: Clutch of Currents, by: Alex, targets: [Hill Giant]}
      - resolve: all
      - expect: {cards: {Hill Giant: {zone: hand}, Forest: {types: [Land]}}}
