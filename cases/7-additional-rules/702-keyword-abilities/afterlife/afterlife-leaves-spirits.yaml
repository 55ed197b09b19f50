format: 1
id: afterlife-leaves-spirits
title: Afterlife 2 leaves two white and black Spirits with flying
rules:
  2026-04: ["702.135a"]
players:
  - {name: Alex, hand: [Shock], battlefield: [Mountain, Ministrant of Obligation]}
  - {name: Bianca}
steps:
  - {cast: Shock, by: Alex, targets: [Ministrant of Obligation]}
  - resolve: all
  - expect: {count: [{token: Spirit, colors: [white, black], keywords: [flying], power: 1, is: 2}]}
