format: 1
id: no-untap-step-no-phasing
title: Nothing phases when the untap step is skipped
rules:
  2026-04: ["702.26m"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [Sandbar Crocodile]
  - name: Bianca
    battlefield: [Stasis]
steps:
  - advance: {turn: Alex, step: upkeep}
  - expect:
      cards: {Sandbar Crocodile: {phased_out: false}}
      game: {turn: Alex}
