format: 1
id: planeswalker-resolves-for-its-controller
title: A planeswalker spell enters under the control of whoever controls it as it resolves
rules:
  2008-10: ["212.9b"]
  2026-04: ["306.2"]
players:
  - name: Alex
    hand: [Jace Beleren]
    battlefield: [3 Island]
  - name: Bianca
    hand: [Aethersnatch]
    battlefield: [6 Island]
steps:
  - cast: Jace Beleren
    by: Alex
branches:
  - name: left-alone
    steps:
      - resolve: all
      - expect:
          cards:
            Jace Beleren: {zone: battlefield, controller: Alex}
  - name: stolen
    steps:
      - cast: Aethersnatch
        by: Bianca
        targets: [Jace Beleren]
      - resolve: all
        choices:
          - {by: Bianca, accept: false, if_asked: true}
      - expect:
          cards:
            Jace Beleren: {zone: battlefield, controller: Bianca}
