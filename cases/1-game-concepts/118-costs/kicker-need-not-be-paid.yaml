format: 1
id: kicker-need-not-be-paid
title: A player who can afford a kicker may still decline it
rules:
  2026-04: ["118.8b"]
players:
  - name: Alex
    hand: [Burst Lightning]
    battlefield: [5 Mountain]
  - name: Bianca
steps:
  - cast: Burst Lightning
    by: Alex
    targets: [Bianca]
    choices:
      - {by: Alex, accept: false}
  - resolve: all
  - expect: {players: {Bianca: {life: 18}}, count: [{name: Mountain, tapped: true, is: 1}]}
