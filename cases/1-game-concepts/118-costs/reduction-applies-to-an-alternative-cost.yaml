format: 1
id: reduction-applies-to-an-alternative-cost
title: Goblin Electromancer takes one mana off a flashback cost
rules:
  2026-04: ["118.9d"]
players:
  - name: Alex
    graveyard: [Think Twice]
    battlefield: [2 Island, Goblin Electromancer]
  - name: Bianca
steps:
  - {cast: Think Twice, by: Alex, using: flashback}
  - resolve: all
  - expect: {players: {Alex: {hand: 1}}}
