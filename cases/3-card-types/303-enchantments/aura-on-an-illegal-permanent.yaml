format: 1
id: aura-on-an-illegal-permanent
title: An Aura with enchant creature goes to the graveyard when its land stops being a creature
rules:
  2026-04: ["303.4c"]
players:
  - name: Alex
    hand: [Holy Strength]
    battlefield: [Mutavault, 2 Plains]
  - name: Bianca
steps:
  - {activate: Mutavault, by: Alex, pay: [1 Plains]}
  - resolve: all
  - {cast: Holy Strength, by: Alex, targets: [Mutavault]}
  - resolve: all
  - expect:
      cards: {Holy Strength: {attached_to: Mutavault}}
  - advance: {turn: Bianca, step: upkeep}
  - expect:
      cards: {Holy Strength: {zone: graveyard}}
