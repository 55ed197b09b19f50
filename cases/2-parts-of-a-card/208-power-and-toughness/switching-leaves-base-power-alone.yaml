format: 1
id: switching-leaves-base-power-alone
title: A 1/4 whose power and toughness are switched still has base power 1
rules:
  2026-04: ["208.4b", "613.4d"]
players:
  - name: Alex
    battlefield: ["Baird, Argivian Recruiter", Horned Turtle, Island]
    hand: [Twisted Image]
  - name: Bianca
steps:
  - {cast: Twisted Image, by: Alex, targets: [Horned Turtle]}
  - resolve: all
  - advance: end
  - resolve: all
  - expect: {count: [{token: Soldier, is: 1}]}
