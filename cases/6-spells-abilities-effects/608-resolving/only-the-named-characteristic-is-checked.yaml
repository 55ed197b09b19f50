format: 1
id: only-the-named-characteristic-is-checked
title: "A white and black creature is white, and is not nonwhite"
rules:
  2026-04: ["608.2j"]
examples: ["608.2j-1"]
notes: "The rulebook's spells ask about black; these two ask the same about white."
players:
  - name: Alex
    hand: [Virtue's Ruin, Mass Calcify]
    battlefield: [2 Plains, 5 Swamp]
  - name: Bianca
    battlefield: [Chief of the Edge, Grizzly Bears]
branches:
  - name: white
    steps:
      - {cast: Virtue's Ruin, by: Alex}
      - resolve: all
      - expect: {cards: {Chief of the Edge: {zone: graveyard}, Grizzly Bears: {zone: battlefield}}}
  - name: nonwhite
    steps:
      - {cast: Mass Calcify, by: Alex}
      - resolve: all
      - expect: {cards: {Chief of the Edge: {zone: battlefield}, Grizzly Bears: {zone: graveyard}}}
