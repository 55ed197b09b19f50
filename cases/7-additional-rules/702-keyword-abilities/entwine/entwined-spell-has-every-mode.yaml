format: 1
id: entwined-spell-has-every-mode
title: An entwined spell carries out each of its modes
rules:
  2026-04: ["702.42b"]
players:
  - name: Alex
    battlefield: [{card: Grizzly Bears, tapped: true}, 4 Plains]
    hand: [Roar of the Kha]
  - name: Bianca
steps:
  - {cast: Roar of the Kha, by: Alex, modes: [1, 2], choices: [{by: Alex, accept: true, if_asked: true}]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {tapped: false, power: 3}}}
