format: 1
id: activated-ability-stays-with-who-activated-it
title: The player who activated Archivist draws, though it is stolen in response
rules:
  2026-04: ["113.8", "109.5"]
players:
  - name: Alex
    battlefield: [Archivist]
  - name: Bianca
    hand: [Grab the Reins]
    battlefield: [4 Mountain]
steps:
  - {activate: Archivist, by: Alex}
  - {cast: Grab the Reins, by: Bianca, modes: [1], targets: [Archivist], choices: [{by: Bianca, accept: false, if_asked: true}]}
  - resolve: all
  - expect: {cards: {Archivist: {controller: Bianca}}, players: {Alex: {hand: 1}, Bianca: {hand: 0}}}
