format: 1
id: text-change-survives-resolution
title: A text change made to White Knight on the stack holds on the battlefield
rules:
  2008-10: ["213.5"]
  2026-04: ["112.4", "400.7a"]
players:
  - name: Alex
    hand: [White Knight]
    battlefield: [2 Plains]
  - name: Bianca
    hand: [Sleight of Mind]
    battlefield: [Island]
steps:
  - cast: White Knight
    by: Alex
  - cast: Sleight of Mind
    by: Bianca
    targets: [White Knight]
  - resolve: all
    choices:
      - {by: Bianca, color: black}
      - {by: Bianca, color: green}
  - expect:
      cards:
        White Knight: {zone: battlefield, keywords: [first strike, protection from green]}
