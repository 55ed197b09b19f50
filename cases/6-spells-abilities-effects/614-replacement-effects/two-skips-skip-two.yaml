format: 1
id: two-skips-skip-two
title: Two Fatigues skip two draw steps, one each
rules:
  2008-10: ["419.6f"]
  2026-04: ["614.10a"]
players:
  - name: Alex
    hand: [{card: Fatigue, as: first Fatigue}, {card: Fatigue, as: second Fatigue}]
    battlefield: [4 Island]
  - name: Bianca
steps:
  - cast: first Fatigue
    by: Alex
    targets: [Bianca]
  - resolve: all
  - cast: second Fatigue
    by: Alex
    targets: [Bianca]
  - resolve: all
  - advance: {turn: Bianca, step: main-1}
  - advance: {turn: Alex, step: main-1}
  - advance: {turn: Bianca, step: main-1}
  - expect:
      players:
        Bianca: {hand: 0}
  - advance: {turn: Alex, step: main-1}
  - advance: {turn: Bianca, step: main-1}
  - expect:
      players:
        Bianca: {hand: 1}
