format: 1
id: token-is-not-a-card
title: A dying token does not trigger an ability that watches for creature cards going to a graveyard
rules:
  2026-04: ["108.2b", "108.2", "111.6"]
players:
  - name: Alex
    battlefield: [2 Forest, Ant Queen, Grizzly Bears, {card: Soulcipher Board, counters: {omen: 3}}]
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain]
steps:
  - {activate: Ant Queen, by: Alex}
  - resolve: all
branches:
  - name: token
    steps:
      - {cast: Shock, by: Bianca, targets: [{token: Insect}]}
      - resolve: all
      - expect: {cards: {Soulcipher Board: {counters: {omen: 3}}}, count: [{token: Insect, is: 0}]}
  - name: card
    steps:
      - {cast: Shock, by: Bianca, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {cards: {Soulcipher Board: {counters: {omen: 2}}}}
