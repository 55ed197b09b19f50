format: 1
id: explore-finds-a-land
title: Exploring puts a land into the hand and gives no counter
rules:
  2026-04: ["701.44a"]
players:
  - name: Alex
    battlefield: [Forest]
    hand: [{card: Cenote Scout, as: scout}]
    library: [Island, Grizzly Bears]
  - name: Bianca
steps:
  - {cast: scout, by: Alex}
  - resolve: all
  - expect:
      cards: {Island: {zone: hand}, scout: {counters: {"+1/+1": 0}}}
