format: 1
id: lander-token
title: A Lander is sacrificed with two mana to fetch a basic land tapped
rules:
  2026-04: ["111.10u"]
players:
  - name: Alex
    hand: [Sami's Curiosity]
    battlefield: [3 Forest]
    library: [Grizzly Bears, Mountain]
  - name: Bianca
steps:
  - {cast: Sami's Curiosity, by: Alex}
  - resolve: all
  - {activate: {token: Lander}, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Mountain]}
  - expect: {cards: {Mountain: {zone: battlefield, tapped: true}}, count: [{token: Lander, is: 0}]}
