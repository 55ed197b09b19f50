format: 1
id: destroying-triggers-and-sacrificing-does-not
title: "\"Whenever a spell destroys\" triggers on a permanent that is destroyed, and not on one that is sacrificed"
rules:
  2026-04: ["701.8a", "701.8b"]
players:
  - name: Alex
    hand: [Shatter, Tribute to the Wild]
    battlefield: [2 Mountain, 2 Forest, Hill Giant]
  - name: Bianca
    battlefield: [Karmic Justice, Jayemdae Tome]
branches:
  - name: destroyed
    steps:
      - {cast: Shatter, by: Alex, targets: [Jayemdae Tome]}
      - {resolve: all, choices: [{by: Bianca, pick: [Hill Giant]}, {by: Bianca, accept: true}]}
      - expect: {cards: {Hill Giant: {zone: graveyard}}}
  - name: sacrificed
    steps:
      - {cast: Tribute to the Wild, by: Alex}
      - {resolve: top, choices: [{by: Bianca, pick: [Jayemdae Tome]}]}
      - expect: {game: {stack: 0}, cards: {Jayemdae Tome: {zone: graveyard}}}
