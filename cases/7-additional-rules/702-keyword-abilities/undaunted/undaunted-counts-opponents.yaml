format: 1
id: undaunted-counts-opponents
title: Undaunted takes off one mana for each opponent
rules:
  2026-04: ["702.125a"]
players:
  - {name: Alex, hand: [Sublime Exhalation], battlefield: [7 Plains]}
  - {name: Bianca}
  - {name: Carissa}
steps:
  - {cast: Sublime Exhalation, by: Alex}
  - expect: {count: [{name: Plains, tapped: true, is: 5}]}
