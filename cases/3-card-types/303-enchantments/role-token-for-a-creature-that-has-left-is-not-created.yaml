format: 1
id: role-token-for-a-creature-that-has-left-is-not-created
title: No Role token is created when the creature that it was to enchant has left
rules:
  2026-04: ["303.4i"]
players:
  - name: Alex
    battlefield: [3 Plains, Grizzly Bears]
    hand: [Cursed Courtier]
  - name: Bianca
    battlefield: [Mountain]
    hand: [Lightning Bolt]
steps:
  - {cast: Cursed Courtier, by: Alex}
  - resolve: top
branches:
  - name: still there
    steps:
      - resolve: all
      - expect: {cards: {Cursed Courtier: {power: 1}}, count: [{token: Role, is: 1}]}
  - name: gone
    steps:
      - {cast: Lightning Bolt, by: Bianca, targets: [Cursed Courtier]}
      - resolve: all
      - expect: {cards: {Cursed Courtier: {zone: graveyard}, Grizzly Bears: {power: 2}}, count: [{token: Role, is: 0}]}
