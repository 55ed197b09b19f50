format: 1
id: control-yourself-target-changed
title: Worst Fears turned back on its caster gives him control of himself
rules:
  2024-02: ["720.9"]
  2026-04: ["723.9"]
examples: [control-yourself-target-changed]
notes: >-
  Redirect changes the target and not the spell's controller, so Bianca gains control of nobody.
players:
  - {name: Alex, hand: [Worst Fears], battlefield: [8 Swamp]}
  - {name: Bianca, hand: [Redirect], battlefield: [2 Island]}
steps:
  - cast: Worst Fears
    by: Alex
    targets: [Bianca]
  - cast: Redirect
    by: Bianca
    targets: [Worst Fears]
  - resolve: all
    choices:
      - {by: Bianca, accept: true, if_asked: true}
      - {by: Bianca, pick: [Alex], if_asked: true}
  - advance: {turn: Bianca, step: main-1}
  - expect:
      players:
        Alex: {decided_by: Alex, exile: [Worst Fears]}
        Bianca: {decided_by: Bianca}
  - advance: {turn: Alex, step: main-1}
  - expect:
      players:
        Alex: {decided_by: Alex}
        Bianca: {decided_by: Bianca}
