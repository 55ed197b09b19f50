format: 1
id: effect-on-one-permanent-misses-a-later-one
title: An effect on a permanent does not pass to a permanent spell that resolves later
rules:
  2026-04: ["400.7a"]
players:
  - name: Alex
    hand: [Giant Growth, Runeclaw Bear]
    battlefield: [Grizzly Bears, 3 Forest]
  - name: Bianca
steps:
  - {cast: Giant Growth, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Runeclaw Bear, by: Alex}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 5}, Runeclaw Bear: {power: 2}}}
