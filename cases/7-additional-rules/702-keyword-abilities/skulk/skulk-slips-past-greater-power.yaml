format: 1
id: skulk-slips-past-greater-power
title: A creature with skulk can be blocked by equal power, and not by greater
rules:
  2026-04: ["702.118b"]
players:
  - {name: Alex, battlefield: [Furtive Homunculus, Memnite]}
  - {name: Bianca, battlefield: [Grizzly Bears, Hill Giant]}
steps:
  - {attack: {Furtive Homunculus: Bianca, Memnite: Bianca}, by: Alex}
  - {block: {Hill Giant: Furtive Homunculus}, by: Bianca, refused: true}
  - {block: {Grizzly Bears: Furtive Homunculus, Hill Giant: Memnite}, by: Bianca}
  - expect: {cards: {Furtive Homunculus: {blocked: true}}}
