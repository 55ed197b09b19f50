format: 1
id: blessed-spirits-counter-comes-first
title: Blessed Spirits gets its counter while the enchantment is still on the stack
rules:
  2026-04: ["603.3"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Blessed%20Spirits
notes: From the ruling of 2015-06-22 on Blessed Spirits.
players:
  - name: Alex
    hand: [Glorious Anthem]
    battlefield: [Blessed Spirits, 3 Plains]
  - name: Bianca
steps:
  - {cast: Glorious Anthem, by: Alex}
  - {resolve: top}
  - {expect: {cards: {Blessed Spirits: {power: 3, toughness: 3}, Glorious Anthem: {zone: stack}}}}
