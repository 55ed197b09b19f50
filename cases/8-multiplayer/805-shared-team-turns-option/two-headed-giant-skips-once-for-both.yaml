format: 1
id: two-headed-giant-skips-once-for-both
title: In Two-Headed Giant, one effect that makes both teammates skip a step costs the team only one
rules:
  2024-02: ["805.8"]
  2026-04: ["805.8"]
notes: >-
  Brine Elemental makes each opponent skip an untap step. Carissa and Dana miss their next one together,
  and untap in the one after it. That Dana untaps whenever Carissa does is 805.4.
game:
  variant: two-headed-giant
  teams: [[Alex, Bianca], [Carissa, Dana]]
players:
  - name: Alex
    hand: [Brine Elemental]
    battlefield: [10 Island]
  - name: Bianca
  - name: Carissa
    battlefield: [{card: Forest, tapped: true}]
  - name: Dana
    battlefield: [{card: Swamp, tapped: true}]
steps:
  - cast: Brine Elemental
    by: Alex
    using: morph
  - resolve: all
  - special: Brine Elemental
    by: Alex
  - advance: {turn: Carissa, step: upkeep}
  - expect:
      cards:
        Forest: {tapped: true}
        Swamp: {tapped: true}
  - advance: {turn: Carissa, step: upkeep}
  - expect:
      cards:
        Forest: {tapped: false}
  - expect:
      cards:
        Swamp: {tapped: false}
    shows: []
