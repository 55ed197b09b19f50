format: 1
id: effect-cannot-turn-up-what-must-stay-down
title: A spell does not turn up a creature that can't be turned face up
rules:
  2026-04: ["101.2"]
players:
  - name: Alex
    battlefield: [Karlov Watchdog, 2 Mountain]
    hand: [Break Open]
  - name: Bianca
    battlefield: [{card: Aerie Bowmasters, face_down: true}]
steps:
  - {cast: Break Open, by: Alex, targets: [Aerie Bowmasters]}
  - resolve: all
  - expect: {cards: {Aerie Bowmasters: {face_down: true}, Break Open: {zone: graveyard}}}
