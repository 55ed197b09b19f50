format: 1
id: world-rule-ignores-other-permanents
title: A world enchantment stays when a newer enchantment that is no world enters
rules:
  2026-04: ["704.5k"]
players:
  - {name: Alex, hand: [Glorious Anthem], battlefield: [Concordant Crossroads, 3 Plains]}
  - {name: Bianca}
steps:
  - {cast: Glorious Anthem, by: Alex}
  - resolve: all
  - expect: {cards: {Concordant Crossroads: {zone: battlefield}, Glorious Anthem: {zone: battlefield}}}
