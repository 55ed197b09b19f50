format: 1
id: defined-x-is-worked-out-once
title: The X of Eldritch Pact stays the same though the graveyard grows while it resolves
rules:
  2026-04: ["107.3c", "608.2h"]
notes: X is 1. Dredging the one draw leaves three cards in the graveyard, and Bianca still loses 1 life.
players:
  - name: Alex
    battlefield: [7 Swamp]
    hand: [Eldritch Pact]
  - name: Bianca
    graveyard: [Darkblast]
steps:
  - {cast: Eldritch Pact, by: Alex, targets: [Bianca]}
  - {resolve: all, choices: [{by: Bianca, accept: true}]}
  - expect: {players: {Bianca: {life: 19, hand: [Darkblast], graveyard: 3}}}
