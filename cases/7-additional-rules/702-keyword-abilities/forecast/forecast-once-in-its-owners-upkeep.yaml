format: 1
id: forecast-once-in-its-owners-upkeep
title: Forecast works from the hand, once, in its owner's upkeep
rules:
  2026-04: ["702.57a", "702.57b"]
players:
  - {name: Alex, hand: [Steeling Stance], battlefield: [2 Plains, Hill Giant]}
  - {name: Bianca}
steps:
  - {activate: Steeling Stance, by: Alex, targets: [Hill Giant], refused: true}
  - advance: {turn: Bianca, step: upkeep}
  - {activate: Steeling Stance, by: Alex, targets: [Hill Giant], refused: true}
  - advance: {turn: Alex, step: upkeep}
  - {activate: Steeling Stance, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - {activate: Steeling Stance, by: Alex, targets: [Hill Giant], refused: true}
  - expect: {cards: {Hill Giant: {power: 4}, Steeling Stance: {zone: hand}}}
