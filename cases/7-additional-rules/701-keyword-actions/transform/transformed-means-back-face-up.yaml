format: 1
id: transformed-means-back-face-up
title: Only a permanent with its back face up is a transformed permanent
rules:
  2026-04: ["701.27g"]
players:
  - name: Alex
    battlefield: [{card: Mutagen Connoisseur, as: mutant}, Thraben Gargoyle, 6 Plains]
  - name: Bianca
steps:
  - expect:
      cards: {mutant: {power: 0, toughness: 5}}
  - {activate: Thraben Gargoyle, by: Alex}
  - resolve: all
  - expect:
      cards: {mutant: {power: 1, toughness: 5}}
