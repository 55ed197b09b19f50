format: 1
id: creature-that-a-trigger-refers-to-is-a-source
title: A creature that has died can be chosen as a source while a trigger on the stack refers to it
rules:
  2026-04: ["609.7a"]
players:
  - name: Alex
    battlefield: [Warstorm Surge, 2 Mountain]
    hand: [Goblin Piker]
  - name: Bianca
    battlefield: ["Circle of Protection: Red", Plains, Swamp]
    hand: [Disfigure]
steps:
  - {cast: Goblin Piker, by: Alex}
  - {resolve: top, choices: [{by: Alex, pick: [Bianca]}]}
  - {cast: Disfigure, by: Bianca, targets: [Goblin Piker]}
  - resolve: top
  - {activate: "Circle of Protection: Red", by: Bianca}
  - {resolve: all, choices: [{by: Bianca, pick: [Goblin Piker]}]}
  - expect: {players: {Bianca: {life: 20}}, cards: {Goblin Piker: {zone: graveyard}}}
