format: 1
id: phased-out-is-not-counted
title: A phased-out creature isn't counted among your creatures
rules:
  2026-04: ["702.26b"]
examples: ["702.26b-1"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Hill Giant, Craw Wurm, 2 Island, 6 Forest]
    hand: [Reality Ripple, Collective Unconscious]
  - name: Bianca
steps:
  - {cast: Reality Ripple, by: Alex, targets: [Grizzly Bears], pay: [2 Alex's Island]}
  - resolve: all
  - {cast: Collective Unconscious, by: Alex}
  - resolve: all
  - expect:
      players: {Alex: {hand: 2, library: 18}}
