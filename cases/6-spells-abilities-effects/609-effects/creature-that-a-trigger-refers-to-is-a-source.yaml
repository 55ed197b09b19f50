format: 1
id: creature-that-a-trigger-refers-to-is-a-source
title: A creature that has died can be chosen as a source while a trigger on the stack refers to it
rules:
  2026-04: ["609.7a"]
players:
  - name: Alex
    battlefield: [Warstorm Surge, Ornithopter, 2 Mountain]
    hand: [Alpha Myr]
  - name: Bianca
    battlefield: ["Circle of Protection: Artifacts", 2 Plains, Swamp]
    hand: [Disfigure]
steps:
  - {cast: Alpha Myr, by: Alex}
  - {resolve: top, choices: [{by: Alex, pick: [Bianca]}]}
  - {cast: Disfigure, by: Bianca, targets: [Alpha Myr], pay: [Swamp]}
  - resolve: top
  - {activate: "Circle of Protection: Artifacts", by: Bianca}
  - {resolve: all, choices: [{by: Bianca, pick: [Alpha Myr]}]}
  - expect: {players: {Bianca: {life: 20}}, cards: {Alpha Myr: {zone: graveyard}}}
