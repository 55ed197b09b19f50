format: 1
id: evidence-pays-for-what-follows
title: Sample Collector's reward follows from collecting evidence
rules:
  2026-04: ["701.59a"]
players:
  - {name: Alex, battlefield: [Sample Collector], graveyard: [Shock, Grizzly Bears, Island]}
  - {name: Bianca}
steps:
  - {attack: {Sample Collector: Bianca}, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Grizzly Bears, Shock]}]}
  - expect: {players: {Alex: {graveyard: [Island]}}, cards: {Sample Collector: {power: 3}}}
