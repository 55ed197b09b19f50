format: 1
id: active-player-becomes-the-planar-controller
title: The plane is controlled by each player in turn, as their turn begins
rules:
  2026-04: ["901.6"]
game: {variant: planechase}
players:
  - name: Alex
    command: [Krosa]
  - name: Bianca
steps:
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Krosa: {controller: Bianca}}}
