format: 1
id: token-is-affected-like-any-permanent
title: Creature tokens get Glorious Anthem's bonus and die to Wrath of God
rules:
  2026-04: ["111.6"]
players:
  - name: Alex
    hand: [Raise the Alarm, Wrath of God]
    battlefield: [6 Plains, Glorious Anthem]
  - name: Bianca
steps:
  - {cast: Raise the Alarm, by: Alex}
  - resolve: all
  - expect: {count: [{token: Soldier, power: 2, is: 2}]}
  - {cast: Wrath of God, by: Alex}
  - resolve: all
  - expect: {count: [{token: Soldier, is: 0}]}
