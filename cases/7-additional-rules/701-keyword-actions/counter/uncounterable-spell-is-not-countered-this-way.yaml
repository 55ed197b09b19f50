format: 1
id: uncounterable-spell-is-not-countered-this-way
title: A spell that can't be countered does not count among those countered this way
rules:
  2026-04: ["701.6a"]
players:
  - name: Alex
    battlefield: [5 Forest, Mountain]
    hand: [Kavu Chameleon, Shock]
  - name: Bianca
    battlefield: [4 Island]
    hand: [Glen Elendra's Answer]
steps:
  - {cast: Kavu Chameleon, by: Alex, pay: [5 Forest]}
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - {cast: Glen Elendra's Answer, by: Bianca}
  - resolve: all
  - expect: {players: {Bianca: {life: 20}}, count: [{token: Faerie, is: 1}], cards: {Kavu Chameleon: {zone: battlefield}}}
