format: 1
id: paying-zero-life-below-zero
title: A player below zero life can pay 0 life and cannot pay 1
rules:
  2008-10: ["215.4"]
  2026-04: ["119.4", "119.4b"]
players:
  - name: Alex
    life: 1
    hand: [Shock, Bond of Agony]
    battlefield: [Platinum Angel, Mountain, 2 Swamp]
  - name: Bianca
steps:
  - cast: Shock
    by: Alex
    targets: [Alex]
  - resolve: all
  - cast: Bond of Agony
    by: Alex
    x: 1
    refused: true
  - cast: Bond of Agony
    by: Alex
    x: 0
  - expect:
      players:
        Alex: {life: -1}
      cards:
        Bond of Agony: {zone: stack}
