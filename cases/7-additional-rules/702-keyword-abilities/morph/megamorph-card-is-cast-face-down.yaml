format: 1
id: megamorph-card-is-cast-face-down
title: A card with megamorph is cast face down for three mana
rules:
  2026-04: ["702.37b"]
players:
  - name: Alex
    hand: [Aerie Bowmasters]
    battlefield: [3 Plains]
  - name: Bianca
steps:
  - {cast: Aerie Bowmasters, by: Alex, using: megamorph}
  - resolve: all
  - expect: {cards: {Aerie Bowmasters: {zone: battlefield, face_down: true, power: 2}}}
