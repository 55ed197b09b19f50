format: 1
id: blocked-by-no-more-than-one
title: Charging Rhino can be blocked by one creature, and not by two
rules:
  2026-04: ["509.1b"]
players:
  - {name: Alex, battlefield: [Charging Rhino]}
  - {name: Bianca, battlefield: [Grizzly Bears, Wall of Stone]}
steps:
  - {attack: {Charging Rhino: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Charging Rhino, Wall of Stone: Charging Rhino}, by: Bianca, refused: true}
  - {block: {Wall of Stone: Charging Rhino}, by: Bianca}
  - expect: {cards: {Charging Rhino: {blocked: true}}}
