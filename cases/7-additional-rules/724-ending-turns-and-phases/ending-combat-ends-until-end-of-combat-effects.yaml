format: 1
id: ending-combat-ends-until-end-of-combat-effects
title: When an effect ends the combat phase, what lasts until end of combat ends
rules:
  2026-04: ["724.2d"]
game: {step: begin-combat}
players:
  - name: Alex
    battlefield: [Jade Statue, 4 Plains]
    hand: [Mandate of Peace]
  - name: Bianca
steps:
  - {activate: Jade Statue, by: Alex}
  - resolve: all
  - expect: {cards: {Jade Statue: {types: [Artifact, Creature]}}}
  - {cast: Mandate of Peace, by: Alex}
  - resolve: all
  - expect: {game: {step: main-2}, cards: {Jade Statue: {types: [Artifact]}}}
