format: 1
id: ability-discount-spares-spells
title: Helm of Awakening lowers what a spell costs, and not an ability
rules:
  2026-04: ["601.2f"]
players:
  - {name: Alex, hand: [Grizzly Bears], battlefield: [Helm of Awakening, Rootwalla, 3 Forest]}
  - {name: Bianca}
steps:
  - {activate: Rootwalla, by: Alex}
  - expect: {count: [{name: Forest, tapped: true, is: 2}]}
  - resolve: all
  - {cast: Grizzly Bears, by: Alex}
  - expect: {count: [{name: Forest, tapped: true, is: 3}]}
