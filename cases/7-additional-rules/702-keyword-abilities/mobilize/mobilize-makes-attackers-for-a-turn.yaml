format: 1
id: mobilize-makes-attackers-for-a-turn
title: Mobilize 1 makes a tapped and attacking Warrior, which goes at the end step
rules:
  2026-04: ["702.181a"]
players:
  - {name: Alex, battlefield: [Shock Brigade]}
  - {name: Bianca}
steps:
  - {attack: {Shock Brigade: Bianca}, by: Alex}
  - resolve: all
  - expect: {count: [{token: Warrior, tapped: true, attacking: true, is: 1}]}
  - advance: main-2
  - expect: {players: {Bianca: {life: 18}}, count: [{token: Warrior, is: 1}]}
  - advance: {turn: Bianca, step: upkeep}
  - expect: {count: [{token: Warrior, is: 0}]}
