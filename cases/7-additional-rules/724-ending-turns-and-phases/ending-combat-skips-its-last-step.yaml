format: 1
id: ending-combat-skips-its-last-step
title: An end of combat trigger doesn't trigger in a combat that was ended
rules:
  2026-04: ["724.2e"]
players:
  - name: Alex
    battlefield: [{card: Mardu Blazebringer, as: ogre}]
  - name: Bianca
    battlefield: [2 Plains]
    hand: [Mandate of Peace]
steps:
  - {attack: {ogre: Bianca}, by: Alex}
  - resolve: all
  - {cast: Mandate of Peace, by: Bianca}
  - resolve: top
  - expect: {game: {stack: 0}, cards: {ogre: {zone: battlefield}}}
  - expect: {game: {step: main-2}}
    shows: []
