format: 1
id: full-text-follows-the-top-card
title: Volrath's Shapeshifter has the full text of the top card of the graveyard and its own ability, but only while that is a creature card
rules:
  2026-04: ["612.6"]
players:
  - name: Alex
    battlefield: [{card: Volrath's Shapeshifter, as: shifter}, 4 Island]
    hand: [Serra Angel, Shock, Forest]
  - name: Bianca
steps:
  - {activate: shifter, by: Alex, pay: [2 Island]}
  - {resolve: all, choices: [{by: Alex, pick: [Serra Angel]}]}
  - expect: {cards: {shifter: {name: Serra Angel, power: 4, keywords: [flying, vigilance]}}}
  - {activate: shifter, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Shock]}]}
  - expect: {cards: {shifter: {name: Volrath's Shapeshifter, power: 0, keywords: []}}}
