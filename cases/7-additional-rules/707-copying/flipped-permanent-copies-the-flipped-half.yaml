format: 1
id: flipped-permanent-copies-the-flipped-half
title: Tomoya that becomes a copy of Nezumi Shortfang is Stabwhisker
rules:
  2026-04: ["707.3"]
examples: ["707.3-2"]
players:
  - name: Alex
    hand: [Cytoshape, 7 Plains]
    battlefield: [Jushi Apprentice, Nezumi Shortfang, 5 Island, Forest]
  - name: Bianca
steps:
  - {activate: Jushi Apprentice, by: Alex, pay: [3 Island]}
  - resolve: all
  - expect: {cards: {Jushi Apprentice: {flipped: true}}}
  - {cast: Cytoshape, by: Alex, targets: [Jushi Apprentice]}
  - {resolve: all, choices: [{by: Alex, pick: [Nezumi Shortfang], if_asked: true}]}
  - expect: {cards: {Jushi Apprentice: {name: Stabwhisker the Odious, power: 3, toughness: 3}}}
