format: 1
id: two-targets-are-two-creatures
title: Two target creatures must be two different creatures
rules:
  2026-04: ["115.3"]
players:
  - name: Alex
    hand: [Symbiosis]
    battlefield: [2 Forest, Grizzly Bears, Hill Giant]
  - name: Bianca
steps:
  - {cast: Symbiosis, by: Alex, targets: [Grizzly Bears, Grizzly Bears], refused: true}
  - {cast: Symbiosis, by: Alex, targets: [Grizzly Bears, Hill Giant]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 4}, Hill Giant: {power: 5}}}
