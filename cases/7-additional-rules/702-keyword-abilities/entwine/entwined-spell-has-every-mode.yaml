format: 1
id: entwined-spell-has-every-mode
title: An entwined spell has all of its modes without their being named
rules:
  2026-04: ["702.42b"]
players:
  - name: Alex
    battlefield: [{card: Grizzly Bears, tapped: true}, 4 Plains]
    hand: [Roar of the Kha]
  - name: Bianca
steps:
  - {cast: Roar of the Kha, by: Alex, choices: [{by: Alex, accept: true}]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {tapped: false, power: 3}}}
