format: 1
id: copy-replacement-order
title: Rusted Sentinel must become a copy first, so it enters untapped
rules:
  2026-04: ["616.1", "616.1c"]
notes: >-
  Alex has no say, and the copy has no ability that taps it. For the old result see
  copy-replacement-order-2008.
examples: ["616.1f-2"]
players:
  - name: Alex
    hand: [Rusted Sentinel]
    battlefield: [Essence of the Wild, 4 Forest]
  - name: Bianca
steps:
  - cast: Rusted Sentinel
    by: Alex
  - resolve: all
  - expect:
      cards:
        Rusted Sentinel: {name: Essence of the Wild, tapped: false}
