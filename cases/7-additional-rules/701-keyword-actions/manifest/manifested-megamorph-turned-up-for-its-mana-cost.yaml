format: 1
id: manifested-megamorph-turned-up-for-its-mana-cost
title: A manifested card with megamorph that is turned up for its mana cost gets no counter
rules:
  2026-04: ["701.40b", "701.40c"]
players:
  - name: Alex
    battlefield: [7 Forest, 2 Plains]
    hand: [Soul Summons]
    library: [Aerie Bowmasters, Island]
  - name: Bianca
steps:
  - {cast: Soul Summons, by: Alex, pay: [2 Plains]}
  - resolve: all
  - {special: Aerie Bowmasters, by: Alex, using: manifest}
  - expect: {cards: {Aerie Bowmasters: {zone: battlefield, face_down: false, power: 3}}}
