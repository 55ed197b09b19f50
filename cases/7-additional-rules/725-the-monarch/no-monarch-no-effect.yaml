format: 1
id: no-monarch-no-effect
title: An effect that depends on who is the monarch does nothing while there is none
rules:
  2026-04: ["725.5"]
players:
  - name: Alex
    battlefield: [Grizzly Bears]
  - name: Bianca
    battlefield: [{card: Fealty to the Realm, attached_to: Grizzly Bears}]
steps:
  - expect:
      cards: {Grizzly Bears: {controller: Alex}}
      game: {monarch: none}
