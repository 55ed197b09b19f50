format: 1
id: phased-out-misses-a-lasting-effect
title: A lasting effect on every creature leaves out one that was phased out
rules:
  2026-04: ["702.26e"]
notes: The Bears phase in during Bianca's untap step, while Mass Diminish still lasts.
players:
  - name: Alex
    battlefield: [4 Island]
    hand: [Reality Ripple, Mass Diminish]
  - name: Bianca
    battlefield: [Grizzly Bears, Hill Giant]
steps:
  - {cast: Reality Ripple, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Mass Diminish, by: Alex, targets: [Bianca]}
  - resolve: all
  - advance: {turn: Bianca, step: upkeep}
  - expect:
      cards:
        Hill Giant: {power: 1, toughness: 1}
        Grizzly Bears: {phased_out: false, power: 2, toughness: 2}
