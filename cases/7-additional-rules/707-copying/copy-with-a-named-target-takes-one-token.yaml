format: 1
id: copy-with-a-named-target-takes-one-token
title: "When Frontline Heroism's token is doubled, the copy targets only one of the two"
rules:
  2026-04: ["707.10e"]
examples: ["707.10e-1"]
players:
  - name: Alex
    hand: [Moment of Triumph]
    battlefield: [Plains, Grizzly Bears, Frontline Heroism, Anointed Procession]
  - name: Bianca
steps:
  - {cast: Moment of Triumph, by: Alex, targets: [Grizzly Bears]}
  - {resolve: all, choices: [{by: Alex, pick: [{token: Soldier, nth: 1}], if_asked: true}]}
  - expect:
      count: [{token: Soldier, power: 3, toughness: 3, is: 1}, {token: Soldier, power: 1, toughness: 1, is: 1}]
      players:
        Alex: {life: 24}
