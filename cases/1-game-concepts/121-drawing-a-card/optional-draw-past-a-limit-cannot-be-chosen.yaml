format: 1
id: optional-draw-past-a-limit-cannot-be-chosen
title: A player limited to one card a turn can't choose to draw two
rules:
  2026-04: ["121.2b"]
notes: An engine that lets the draw be chosen, and carries out half of it, gives Alex a card.
game: {turn: Bianca, step: upkeep}
players:
  - name: Alex
    battlefield: [Consecrated Sphinx, Spirit of the Labyrinth]
  - name: Bianca
steps:
  - {advance: main-1, choices: [{by: Alex, accept: true, if_asked: true}]}
  - expect: {players: {Alex: {hand: 0}, Bianca: {hand: 1}}}
