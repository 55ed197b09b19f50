format: 1
id: token-dies-with-cards-that-are-put-in-order
title: A token is destroyed along with cards whose owner arranges them in the graveyard
rules:
  2026-04: ["404.3"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Hill Giant, Soldevi Digger, {token: Soldier, power: 1, toughness: 1, colors: [white]}, 4 Plains]
    hand: [Wrath of God]
  - name: Bianca
steps:
  - {cast: Wrath of God, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {graveyard: 3}}, count: [{token: Soldier, is: 0}]}
