format: 1
id: phasing-out
title: Phasing out changes a permanent's status and leaves it on the battlefield
rules:
  2026-04: ["110.5", "702.26d"]
players:
  - name: Alex
    hand: [Reality Ripple]
    battlefield: [2 Island]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - cast: Reality Ripple
    by: Alex
    targets: [Hill Giant]
  - resolve: all
  - expect:
      cards:
        Hill Giant: {zone: battlefield, phased_out: true}
  - advance: {turn: Bianca, step: upkeep}
  - expect:
      cards:
        Hill Giant: {zone: battlefield, phased_out: false}
