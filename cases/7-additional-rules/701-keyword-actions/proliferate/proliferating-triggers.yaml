format: 1
id: proliferating-triggers
title: A player proliferates even when they choose nothing
rules:
  2026-04: ["701.34a"]
players:
  - name: Alex
    hand: [Contentious Plan]
    battlefield: [Scheming Aspirant, 2 Island, {card: Hill Giant, counters: {+1/+1: 1}}]
  - {name: Bianca}
steps:
  - {cast: Contentious Plan, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: []}]}
  - expect: {players: {Bianca: {life: 18}}, cards: {Hill Giant: {power: 4}}}
