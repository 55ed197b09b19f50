format: 1
id: life-is-set-by-one
title: A life total that is set one higher is a gain of 1, and one that stays is none
rules:
  2026-04: ["119.5"]
players:
  - name: Alex
    life: 2
    hand: [Biorhythm, Unsummon]
    battlefield: [8 Forest, Island, Ajani's Pridemate, Grizzly Bears, Gray Ogre]
  - {name: Bianca, battlefield: [Hill Giant]}
branches:
  - name: one higher
    steps:
      - {cast: Biorhythm, by: Alex}
      - resolve: all
      - expect: {players: {Alex: {life: 3}}, cards: {Ajani's Pridemate: {power: 3}}}
  - name: the same
    steps:
      - {cast: Unsummon, by: Alex, targets: [Gray Ogre]}
      - resolve: all
      - {cast: Biorhythm, by: Alex}
      - resolve: all
      - expect: {players: {Alex: {life: 2}}, cards: {Ajani's Pridemate: {power: 2}, Biorhythm: {zone: graveyard}}}
