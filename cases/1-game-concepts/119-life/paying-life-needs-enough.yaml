format: 1
id: paying-life-needs-enough
title: A player at 3 life can pay 2 life once, and not again at 1
rules:
  2008-10: ["215.4"]
  2026-04: ["119.4"]
players:
  - name: Alex
    life: 3
    battlefield: [Greed, 2 Swamp]
  - name: Bianca
steps:
  - activate: Greed
    by: Alex
  - expect:
      players:
        Alex: {life: 1, hand: 0}
  - resolve: all
  - activate: Greed
    by: Alex
    refused: true
