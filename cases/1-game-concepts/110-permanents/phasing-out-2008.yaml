format: 1
id: phasing-out-2008
title: Phasing out is no status, but a move to the phased-out zone
rules:
  2008-10: ["214.5", "217.8a"]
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
        Hill Giant: {zone: phased-out}
  - advance: {turn: Bianca, step: upkeep}
  - expect:
      cards:
        Hill Giant: {zone: battlefield}
