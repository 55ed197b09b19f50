format: 1
id: world-rule-ignores-other-permanents
title: A world enchantment makes way for a newer world, and not for any other enchantment
rules:
  2026-04: ["704.5k"]
players:
  - {name: Alex, hand: [Glorious Anthem, {card: Concordant Crossroads, as: new}], battlefield: [{card: Concordant Crossroads, as: old}, 3 Plains, Forest]}
  - {name: Bianca}
steps:
  - {cast: Glorious Anthem, by: Alex, pay: [3 Plains]}
  - resolve: all
  - expect: {cards: {old: {zone: battlefield}, Glorious Anthem: {zone: battlefield}}}
  - {cast: new, by: Alex}
  - resolve: all
  - expect: {cards: {old: {zone: graveyard}, new: {zone: battlefield}, Glorious Anthem: {zone: battlefield}}}
