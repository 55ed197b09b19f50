format: 1
id: goading-twice-makes-no-stronger-demand-to-attack
title: With room for one attacker, a creature goaded twice by one player need not be chosen over one goaded once
rules:
  2026-04: ["701.15d"]
players:
  - name: Alex
    hand: [3 Jeering Homunculus]
    battlefield: [Silent Arbiter, 6 Island]
  - name: Bianca
    battlefield: [Grizzly Bears, Hill Giant]
setup:
  - {cast: 1 Jeering Homunculus, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Grizzly Bears]}, {by: Alex, accept: true}]}
  - {cast: 1 Jeering Homunculus, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Grizzly Bears]}, {by: Alex, accept: true}]}
  - {cast: 1 Jeering Homunculus, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Hill Giant]}, {by: Alex, accept: true}]}
steps:
  - advance: {turn: Bianca, step: main-1}
  - {attack: {}, by: Bianca, refused: true}
  - {attack: {Hill Giant: Alex}, by: Bianca}
  - expect: {cards: {Hill Giant: {attacking: true}}}
