format: 1
id: phased-out-escapes-wrath
title: Destroying all creatures misses a phased-out one
rules:
  2026-04: ["702.26b"]
examples: ["702.26b-2"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Hill Giant, 2 Island, 4 Plains]
    hand: [Reality Ripple, Wrath of God]
  - name: Bianca
steps:
  - {cast: Reality Ripple, by: Alex, targets: [Grizzly Bears], pay: [2 Alex's Island]}
  - resolve: all
  - {cast: Wrath of God, by: Alex}
  - resolve: all
  - expect:
      cards:
        Hill Giant: {zone: graveyard}
        Grizzly Bears: {zone: battlefield, phased_out: true}
