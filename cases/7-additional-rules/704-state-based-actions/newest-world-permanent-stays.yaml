format: 1
id: newest-world-permanent-stays
title: "A new world enchantment puts the older one into the graveyard, whoever controls it"
rules:
  2026-04: ["704.5k"]
players:
  - name: Alex
    hand: [Concordant Crossroads]
    battlefield: [Forest]
  - name: Bianca
    battlefield: [Gravity Sphere]
steps:
  - {cast: Concordant Crossroads, by: Alex}
  - resolve: all
  - expect: {cards: {Gravity Sphere: {zone: graveyard}, Concordant Crossroads: {zone: battlefield}}}
