format: 1
id: opening-hand-is-seven-cards
title: Each player draws the top seven cards as an opening hand
rules:
  2010-07: ["103.3"]
  2026-04: ["103.5"]
game: {step: pregame, shuffle: false}
players:
  - name: Alex
    library: [7 Forest, 53 Mountain]
  - name: Bianca
    library: [7 Island, 33 Swamp]
steps:
  - advance: upkeep
  - expect:
      game: {step: upkeep}
      players:
        Alex: {hand: [7 Forest], library: 53}
        Bianca: {hand: [7 Island], library: 33}
