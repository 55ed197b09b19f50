format: 1
id: life-that-was-never-paid-is-zero
title: A creature that becomes a copy of Minion of the Wastes paid no life as it entered, and is 0/0
rules:
  2026-04: ["607.5a", "607.2g"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, 6 Swamp, 4 Island]
    hand: [Minion of the Wastes, Mirrorweave]
  - name: Bianca
steps:
  - {cast: Minion of the Wastes, by: Alex, pay: [6 Swamp]}
  - {resolve: all, choices: [{by: Alex, number: 5}]}
  - {cast: Mirrorweave, by: Alex, targets: [Minion of the Wastes]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: graveyard}, Minion of the Wastes: {power: 5}}}
