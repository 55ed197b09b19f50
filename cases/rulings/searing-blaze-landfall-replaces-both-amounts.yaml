format: 1
id: searing-blaze-landfall-replaces-both-amounts
title: After landfall, Searing Blaze deals 3 damage to the player and 3 to the creature
rules:
  2026-04: ["614.15"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Searing%20Blaze
notes: A ruling on Searing Blaze says that its landfall effect takes the place of the usual one.
players:
  - {name: Alex, hand: [Searing Blaze, Wastes], battlefield: [2 Mountain]}
  - {name: Bianca, battlefield: [Craw Wurm]}
branches:
  - name: landfall
    steps:
      - {play: Wastes, by: Alex}
      - {cast: Searing Blaze, by: Alex, targets: [Bianca, Craw Wurm], pay: [2 Mountain], shows: []}
      - {resolve: all}
      - {expect: {players: {Bianca: {life: 17}}, cards: {Craw Wurm: {damage: 3}}}}
  - name: no land
    steps:
      - {cast: Searing Blaze, by: Alex, targets: [Bianca, Craw Wurm], shows: []}
      - {resolve: all}
      - {expect: {players: {Bianca: {life: 19}}, cards: {Craw Wurm: {damage: 1}}}}
