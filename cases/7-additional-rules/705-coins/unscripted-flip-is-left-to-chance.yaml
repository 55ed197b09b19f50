format: 1
id: unscripted-flip-is-left-to-chance
title: A coin is flipped by chance, and the player has no say in the result
rules:
  2026-04: ["705.1"]
notes: >-
  The card is drawn after any flip, so the expected values hold whichever way it goes.
players:
  - name: Alex
    battlefield: [Grizzly Bears, 2 Mountain]
    hand: [Chaotic Strike]
  - name: Bianca
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - advance: blockers
  - {cast: Chaotic Strike, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {game: {stack: 0}, cards: {Chaotic Strike: {zone: graveyard}}, players: {Alex: {hand: 1}}}
