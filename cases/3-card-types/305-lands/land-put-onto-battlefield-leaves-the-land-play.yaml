format: 1
id: land-put-onto-battlefield-leaves-the-land-play
title: Rampant Growth's land does not use up the turn's land play
rules:
  2008-10: ["212.6e"]
  2026-04: ["305.4"]
players:
  - name: Alex
    hand: [Rampant Growth, Island]
    battlefield: [2 Forest]
    library: [Mountain, Swamp]
  - name: Bianca
steps:
  - cast: Rampant Growth
    by: Alex
  - resolve: all
    choices:
      - {by: Alex, pick: [Mountain]}
  - play: Island
    by: Alex
  - expect:
      cards:
        Mountain: {zone: battlefield}
        Island: {zone: battlefield}
