format: 1
id: rule-changing-effect-lets-go-of-what-no-longer-fits
title: A creature that gains flying after "creatures without flying can't block this turn" has resolved can block
rules:
  2026-04: ["611.2c"]
players:
  - name: Alex
    battlefield: [Hill Giant, 4 Mountain]
    hand: [Fire of Orthanc]
  - name: Bianca
    battlefield: [Grizzly Bears, Horned Turtle, Island, Forest]
    hand: [Jump]
steps:
  - {cast: Fire of Orthanc, by: Alex, targets: [Forest]}
  - resolve: all
  - {cast: Jump, by: Bianca, targets: [Horned Turtle]}
  - resolve: all
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Hill Giant}, by: Bianca, refused: true, no_control: The Bears are meant to be stopped; the Turtle's block is the control}
  - {block: {Horned Turtle: Hill Giant}, by: Bianca}
  - expect: {cards: {Hill Giant: {blocked: true}}}
