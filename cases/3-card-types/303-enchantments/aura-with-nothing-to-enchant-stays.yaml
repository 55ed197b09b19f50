format: 1
id: aura-with-nothing-to-enchant-stays
title: An Aura with nothing to enchant never enters the battlefield
rules:
  2026-04: ["303.4g"]
notes: "Had Flight of Fancy entered even briefly, its controller would draw two cards."
players:
  - name: Alex
    hand: [Replenish]
    battlefield: [4 Plains]
    graveyard: [Flight of Fancy, Glorious Anthem]
  - name: Bianca
steps:
  - {cast: Replenish, by: Alex}
  - resolve: all
  - expect:
      cards: {Flight of Fancy: {zone: graveyard}, Glorious Anthem: {zone: battlefield}}
      players: {Alex: {hand: 0}}
