format: 1
id: escalate-costs-more-for-more-modes
title: Escalate is paid for the second mode and not for the first
rules:
  2026-04: ["702.120a"]
players:
  - {name: Alex, hand: [Borrowed Hostility], battlefield: [7 Mountain, Hill Giant]}
  - {name: Bianca}
branches:
  - name: one
    steps:
      - {cast: Borrowed Hostility, by: Alex, targets: [Hill Giant], modes: [1]}
      - expect: {count: [{name: Mountain, tapped: true, is: 1}]}
  - name: both
    steps:
      - {cast: Borrowed Hostility, by: Alex, targets: [Hill Giant, Hill Giant], modes: [1, 2]}
      - expect: {count: [{name: Mountain, tapped: true, is: 4}]}
