format: 1
id: deck-building-ability-works-before-the-game
title: A deck may hold twenty Relentless Rats but not five of an ordinary card
rules:
  2026-04: ["113.6n"]
game: {step: pregame, decks: constructed}
players:
  - name: Alex
    library: [20 Relentless Rats, 40 Swamp]
  - name: Bianca
    library: [5 Grizzly Bears, 55 Forest]
steps:
  - expect: {players: {Alex: {deck_legal: true}, Bianca: {deck_legal: false}}}
