format: 1
id: control-yourself-only-legal-target
title: A player may take control of himself, and then plays as usual
rules:
  2024-02: ["720.9"]
  2026-04: ["723.9"]
examples: [control-yourself-only-legal-target]
notes: >-
  Bianca has hexproof, which leaves Alex as the only target for his own Worst Fears.
players:
  - {name: Alex, hand: [Worst Fears, Forest], battlefield: [8 Swamp]}
  - {name: Bianca, battlefield: [Leyline of Sanctity]}
steps:
  - cast: Worst Fears
    by: Alex
    targets: [Alex]
  - advance: {turn: Bianca, step: main-1}
  - expect:
      players:
        Alex: {decided_by: Alex, exile: [Worst Fears]}
        Bianca: {decided_by: Bianca}
  - advance: {turn: Alex, step: main-1}
  - play: Forest
    by: Alex
  - expect:
      players:
        Alex: {decided_by: Alex}
        Bianca: {decided_by: Bianca}
      cards:
        Forest: {zone: battlefield}
