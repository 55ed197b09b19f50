format: 1
id: rule-changing-effect-lets-go-of-what-no-longer-fits
title: A creature that gains flying after Falter resolves can block
rules:
  2026-04: ["611.2c"]
players:
  - name: Alex
    battlefield: [Hill Giant, 2 Mountain]
    hand: [Falter]
  - name: Bianca
    battlefield: [Grizzly Bears, Horned Turtle, Island]
    hand: [Jump]
steps:
  - {cast: Falter, by: Alex}
  - resolve: all
  - {cast: Jump, by: Bianca, targets: [Horned Turtle]}
  - resolve: all
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Hill Giant}, by: Bianca, refused: true, no_control: Falter is meant to stop it; the Turtle's block is the control}
  - {block: {Horned Turtle: Hill Giant}, by: Bianca}
  - expect: {cards: {Hill Giant: {blocked: true}}}
