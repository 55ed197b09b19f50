format: 1
id: activated-ability-stays-with-who-activated-it
title: The player who activated Archivist draws, though it is stolen in response
rules:
  2026-04: ["113.8", "109.5"]
players:
  - name: Alex
    battlefield: [Archivist]
  - name: Bianca
    hand: [Ray of Command]
    battlefield: [4 Island]
steps:
  - {activate: Archivist, by: Alex}
  - {cast: Ray of Command, by: Bianca, targets: [Archivist]}
  - resolve: all
  - expect: {cards: {Archivist: {controller: Bianca}}, players: {Alex: {hand: 1}, Bianca: {hand: 0}}}
