format: 1
id: commander-from-hand-pays-no-tax
title: A commander that is cast from the hand costs no more, and the cast is not counted
rules:
  2026-04: ["903.8"]
game: {variant: commander}
players:
  - {name: Alex, hand: [{card: Tobias Andrion, commander: true, casts: 1}], battlefield: [6 Plains, Island]}
  - {name: Bianca}
steps:
  - {cast: Tobias Andrion, by: Alex}
  - expect: {cards: {Tobias Andrion: {casts: 1}}, count: [{types: [Land], tapped: true, is: 5}]}
