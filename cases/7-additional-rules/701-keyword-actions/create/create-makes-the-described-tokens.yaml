format: 1
id: create-makes-the-described-tokens
title: Raise the Alarm makes two white 1/1 Soldiers
rules:
  2026-04: ["701.7a"]
players:
  - name: Alex
    battlefield: [2 Plains]
    hand: [Raise the Alarm]
  - name: Bianca
steps:
  - {cast: Raise the Alarm, by: Alex}
  - resolve: all
  - expect:
      count:
        - {token: Soldier, is: 2, power: 1, toughness: 1, colors: [white], controller: Alex}
