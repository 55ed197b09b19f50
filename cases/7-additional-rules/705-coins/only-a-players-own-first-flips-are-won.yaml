format: 1
id: only-a-players-own-first-flips-are-won
title: Edgar wins his controller's first flip of the turn, whoever flipped before, and not the second
rules:
  2026-04: ["705.3", "705.2"]
players:
  - name: Alex
    battlefield: ["Edgar, King of Figaro", {card: The Gold Saucer, as: first}, {card: The Gold Saucer, as: second}, 4 Plains]
  - name: Bianca
    battlefield: [{card: The Gold Saucer, as: theirs}, 2 Swamp]
steps:
  - {activate: theirs, by: Bianca, ability: Flip, pay: [2 Swamp]}
  - {resolve: all, choices: [{by: Bianca, coin: lose}]}
  - {activate: first, by: Alex, ability: Flip, pay: [2 Plains]}
  - resolve: all
  - expect: {count: [{token: Treasure, controller: Alex, is: 1}, {token: Treasure, controller: Bianca, is: 0}]}
  - {activate: second, by: Alex, ability: Flip, pay: [2 Plains]}
  - {resolve: all, choices: [{by: Alex, coin: lose}]}
  - expect: {count: [{token: Treasure, is: 1}]}
