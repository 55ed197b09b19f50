format: 1
id: creature-has-no-loyalty-or-defense
title: A permanent that is neither a planeswalker nor a battle has no loyalty and no defense
rules:
  2026-04: ["209.1", "210.1"]
players:
  - name: Alex
    hand: [Grizzly Bears]
    battlefield: [2 Forest]
  - name: Bianca
steps:
  - {cast: Grizzly Bears, by: Alex}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield, loyalty: null, defense: null}}}
