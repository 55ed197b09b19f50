format: 1
id: reduction-applies-to-an-alternative-cost
title: Mocking Sprite takes one mana off a flashback cost
rules:
  2026-04: ["118.9d"]
players:
  - name: Alex
    graveyard: [Think Twice]
    battlefield: [2 Island, Mocking Sprite]
  - name: Bianca
steps:
  - {cast: Think Twice, by: Alex, using: flashback}
  - resolve: all
  - expect: {players: {Alex: {hand: 1}}}
