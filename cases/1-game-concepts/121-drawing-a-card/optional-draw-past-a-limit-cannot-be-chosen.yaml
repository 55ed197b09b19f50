format: 1
id: optional-draw-past-a-limit-cannot-be-chosen
title: A player limited to one card a turn can't choose to draw two
rules:
  2026-04: ["121.2b"]
game: {turn: Bianca, step: upkeep}
players:
  - name: Alex
    battlefield: [Consecrated Sphinx, Spirit of the Labyrinth]
  - name: Bianca
steps:
  - advance: main-1
  - expect: {players: {Alex: {hand: 0}, Bianca: {hand: 1}}}
