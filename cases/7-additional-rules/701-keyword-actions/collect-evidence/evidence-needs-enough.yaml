format: 1
id: evidence-needs-enough
title: With too little in the graveyard no evidence is collected
rules:
  2026-04: ["701.59b"]
players:
  - {name: Alex, hand: [Surveillance Monitor], battlefield: [4 Island], graveyard: [Shock, Grizzly Bears]}
  - {name: Bianca}
steps:
  - {cast: Surveillance Monitor, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}]}
  - expect:
      players: {Alex: {graveyard: 2}}
      cards: {Surveillance Monitor: {zone: battlefield}}
      count: [{token: Thopter, is: 0}]
