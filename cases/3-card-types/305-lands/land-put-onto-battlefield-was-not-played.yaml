format: 1
id: land-put-onto-battlefield-was-not-played
title: Horn of Greed triggers for a played land and not for one that Rampant Growth finds
rules:
  2008-10: ["212.6e"]
  2026-04: ["305.4"]
players:
  - name: Alex
    hand: [Rampant Growth, Island]
    battlefield: [Horn of Greed, 2 Forest]
    library: [Mountain, Swamp, Shock]
  - name: Bianca
steps:
  - cast: Rampant Growth
    by: Alex
  - resolve: top
    choices:
      - {by: Alex, pick: [Mountain]}
  - expect:
      game: {stack: 0}
      cards:
        Mountain: {zone: battlefield}
  - play: Island
    by: Alex
  - expect:
      game: {stack: [Horn of Greed]}
