format: 1
id: only-the-named-characteristic-is-checked
title: "A white and black creature is black, and is not nonblack"
rules:
  2026-04: ["608.2j"]
examples: ["608.2j-1"]
players:
  - name: Alex
    hand: [Cleanse, Hellfire]
    battlefield: [2 Plains, 5 Swamp]
  - name: Bianca
    battlefield: [Tithe Drinker, Grizzly Bears]
branches:
  - name: black
    steps:
      - {cast: Cleanse, by: Alex}
      - resolve: all
      - expect: {cards: {Tithe Drinker: {zone: graveyard}, Grizzly Bears: {zone: battlefield}}}
  - name: nonblack
    steps:
      - {cast: Hellfire, by: Alex}
      - resolve: all
      - expect: {cards: {Tithe Drinker: {zone: battlefield}, Grizzly Bears: {zone: graveyard}}}
