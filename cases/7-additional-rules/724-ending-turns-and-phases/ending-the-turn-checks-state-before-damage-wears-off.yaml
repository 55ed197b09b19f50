format: 1
id: ending-the-turn-checks-state-before-damage-wears-off
title: State-based actions are checked as the turn is ended, before the cleanup step removes damage
rules:
  2026-04: ["724.1c"]
notes: With the graveyards gone Tarmogoyf is 0/1, and its one damage is lethal.
players:
  - name: Alex
    battlefield: [3 Island]
    hand: [Day's Undoing]
    graveyard: [Shock]
  - name: Bianca
    battlefield: [{card: Tarmogoyf, damage: 1}]
steps:
  - {cast: Day's Undoing, by: Alex}
  - resolve: top
  - expect: {game: {turn: Bianca}, cards: {Tarmogoyf: {zone: graveyard}}}
