format: 1
id: colour-added-or-replaced
title: A colour is added only where the effect says so
rules:
  2026-04: ["105.3"]
players:
  - {name: Alex, hand: [Cerulean Wisps], battlefield: [Indigo Faerie, 2 Island, Grizzly Bears, Hill Giant]}
  - {name: Bianca}
steps:
  - {activate: Indigo Faerie, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Cerulean Wisps, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {colors: [green, blue]}, Hill Giant: {colors: [blue]}}}
