format: 1
id: instant-cannot-enter-the-battlefield
title: A manifested instant that is exiled and told to return stays in exile
rules:
  2026-04: ["304.4"]
players:
  - name: Alex
    hand: [Manifest Dread, Momentary Blink]
    battlefield: [2 Forest, 2 Plains]
    library: [Shock, Island]
  - name: Bianca
steps:
  - {cast: Manifest Dread, by: Alex, pay: [2 Forest]}
  - {resolve: all, choices: [{by: Alex, pick: [Shock]}]}
  - {cast: Momentary Blink, by: Alex, targets: [Shock]}
  - resolve: all
  - expect:
      cards: {Shock: {zone: exile}}
