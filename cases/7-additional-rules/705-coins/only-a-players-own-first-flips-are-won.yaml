format: 1
id: only-a-players-own-first-flips-are-won
title: Edgar wins his controller's first flip of the turn, whoever flipped before, and not the second
rules:
  2026-04: ["705.3", "705.2"]
players:
  - name: Alex
    battlefield: ["Edgar, King of Figaro", {card: Tavern Swindler, as: first}, {card: Tavern Swindler, as: second}]
  - name: Bianca
    battlefield: [{card: Tavern Swindler, as: theirs}]
steps:
  - {activate: theirs, by: Bianca}
  - {resolve: all, choices: [{by: Bianca, coin: lose}]}
  - {activate: first, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {life: 23}, Bianca: {life: 17}}}
  - {activate: second, by: Alex}
  - {resolve: all, choices: [{by: Alex, coin: lose}]}
  - expect: {players: {Alex: {life: 20}}}
