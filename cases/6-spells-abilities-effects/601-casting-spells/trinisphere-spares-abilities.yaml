format: 1
id: trinisphere-spares-abilities
title: Trinisphere raises a cheap spell to three, and leaves abilities and dear spells alone
rules:
  2026-04: ["601.2f"]
players:
  - {name: Alex, hand: [Grizzly Bears, Craw Wurm], battlefield: [Trinisphere, Rootwalla, 7 Forest]}
  - {name: Bianca}
branches:
  - name: ability
    steps:
      - {activate: Rootwalla, by: Alex}
      - expect: {count: [{name: Forest, tapped: true, is: 2}]}
  - name: cheap
    steps:
      - {cast: Grizzly Bears, by: Alex}
      - expect: {count: [{name: Forest, tapped: true, is: 3}]}
  - name: dear
    steps:
      - {cast: Craw Wurm, by: Alex}
      - expect: {count: [{name: Forest, tapped: true, is: 6}]}
