format: 1
id: legendary-supertype-brings-the-legend-rule
title: Creatures that an effect makes legendary fall under the legend rule
rules:
  2026-04: ["205.4d"]
players:
  - name: Alex
    hand: [In Bolas's Clutches]
    battlefield:
      - 6 Island
      - {card: Grizzly Bears, as: first}
      - {card: On Serra's Wings, attached_to: first}
      - {card: Grizzly Bears, as: second}
  - name: Bianca
steps:
  - {cast: In Bolas's Clutches, by: Alex, targets: [second]}
  - resolve: all
    choices:
      - {by: Alex, pick: [second]}
  - expect: {cards: {first: {zone: graveyard}, second: {zone: battlefield}}}
