format: 1
id: legendary-supertype-brings-the-legend-rule
title: Creatures that an effect makes legendary fall under the legend rule
rules:
  2026-04: ["205.4d"]
players:
  - name: Alex
    hand: [Leyline of Singularity]
    battlefield: [4 Island, {card: Grizzly Bears, as: first}, {card: Grizzly Bears, as: second}]
  - name: Bianca
steps:
  - {cast: Leyline of Singularity, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [second]}
  - expect: {cards: {first: {zone: graveyard}, second: {zone: battlefield}}}
