format: 1
id: suspected-creature-is-not-suspected-again
title: A creature that is already suspected is not suspected anew, so it does not regain menace that it has lost
rules:
  2026-04: ["701.60d"]
players:
  - name: Alex
    battlefield: [Hill Giant, 6 Island, Forest]
    hand: [{card: Reasonable Doubt, as: first}, {card: Reasonable Doubt, as: second}, Turn to Frog, Ornithopter, Memnite]
  - name: Bianca
steps:
  - {cast: Ornithopter, by: Alex}
  - {cast: first, by: Alex, targets: [Ornithopter, Hill Giant], pay: [2 Island]}
  - {resolve: all, choices: [{by: Alex, accept: false}]}
  - expect: {cards: {Hill Giant: {keywords: [menace]}}}
  - {cast: Turn to Frog, by: Alex, targets: [Hill Giant], pay: [2 Island]}
  - resolve: all
  - {cast: Memnite, by: Alex}
  - {cast: second, by: Alex, targets: [Memnite, Hill Giant]}
  - {resolve: all, choices: [{by: Alex, accept: false, if_asked: true}]}
  - expect: {cards: {Hill Giant: {keywords: []}, Memnite: {zone: graveyard}}}
