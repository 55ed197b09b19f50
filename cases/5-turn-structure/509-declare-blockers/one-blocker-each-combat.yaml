format: 1
id: one-blocker-each-combat
title: Under Dueling Grounds one creature can block, and two can't
rules:
  2026-04: ["509.1b"]
players:
  - {name: Alex, battlefield: [Hill Giant, Dueling Grounds]}
  - {name: Bianca, battlefield: [Grizzly Bears, Wall of Stone]}
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Hill Giant, Wall of Stone: Hill Giant}, by: Bianca, refused: true}
  - {block: {Wall of Stone: Hill Giant}, by: Bianca}
  - expect: {cards: {Hill Giant: {blocked: true}}}
