format: 1
id: horsemanship-needs-horsemanship
title: A creature with horsemanship is blocked only by another
rules:
  2026-04: ["702.31b"]
players:
  - {name: Alex, battlefield: [{card: Shu Cavalry, as: rider}, Hill Giant]}
  - {name: Bianca, battlefield: [Grizzly Bears, {card: Shu Cavalry, as: guard}]}
steps:
  - {attack: {rider: Bianca, Hill Giant: Bianca}, by: Alex}
  - {block: {Grizzly Bears: rider}, by: Bianca, refused: true}
  - {block: {guard: rider, Grizzly Bears: Hill Giant}, by: Bianca}
  - expect: {cards: {rider: {blocked: true}}}
