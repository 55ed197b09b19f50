format: 1
id: phasing-is-no-zone-change
title: Phasing keeps counters and triggers no enters ability
rules:
  2026-04: ["702.26d"]
players:
  - name: Alex
    battlefield: [{card: Elvish Visionary, counters: {"+1/+1": 1}}]
  - name: Bianca
    battlefield: [2 Island]
    hand: [Reality Ripple]
steps:
  - {cast: Reality Ripple, by: Bianca, targets: [Elvish Visionary]}
  - resolve: all
  - expect:
      cards: {Elvish Visionary: {phased_out: true}}
  - advance: {turn: Alex, step: upkeep}
  - expect:
      cards: {Elvish Visionary: {phased_out: false, counters: {"+1/+1": 1}}}
      game: {stack: 0}
      players: {Alex: {hand: 0}}
