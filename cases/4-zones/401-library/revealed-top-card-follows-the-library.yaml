format: 1
id: revealed-top-card-follows-the-library
title: With Goblin Spy, each new top card is revealed and the one below is not
rules:
  2026-04: ["401.5"]
game: {step: upkeep}
players:
  - name: Alex
    battlefield: [Goblin Spy]
    library: [Grizzly Bears, Hill Giant, Craw Wurm]
  - name: Bianca
steps:
  - advance: draw
  - expect:
      cards: {Hill Giant: {visible_to: [Alex, Bianca]}, Craw Wurm: {visible_to: []}}
