format: 1
id: token-doubling-is-for-its-controller
title: Doubling Season doubles its controller's tokens alone
rules:
  2026-04: ["614.16"]
players:
  - {name: Alex, hand: [Raise the Alarm], battlefield: [Doubling Season, 2 Plains]}
  - {name: Bianca, hand: [Raise the Alarm], battlefield: [2 Plains]}
steps:
  - {cast: Alex's Raise the Alarm, by: Alex}
  - resolve: all
  - {cast: Bianca's Raise the Alarm, by: Bianca}
  - resolve: all
  - expect: {count: [{token: Soldier, controller: Alex, is: 4}, {token: Soldier, controller: Bianca, is: 2}]}
