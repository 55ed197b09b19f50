format: 1
id: paying-all-of-ones-life
title: A player at 2 life can pay 2 life, and loses the game
rules:
  2008-10: ["215.4"]
  2026-04: ["119.4"]
players:
  - name: Alex
    life: 2
    battlefield: [Greed, Swamp]
  - name: Bianca
steps:
  - activate: Greed
    by: Alex
  - expect:
      players:
        Alex: {life: 0, status: lost}
