format: 1
id: after-the-upkeep-step
title: Reset can be cast in an opponent's draw step, and not in their upkeep
rules:
  2026-04: ["601.3"]
game: {step: upkeep}
players:
  - {name: Alex}
  - {name: Bianca, hand: [Reset], battlefield: [2 Island]}
steps:
  - {cast: Reset, by: Bianca, refused: true}
  - advance: draw
  - {cast: Reset, by: Bianca}
  - resolve: all
  - expect: {cards: {Reset: {zone: graveyard}}, count: [{name: Island, tapped: false, is: 2}]}
