format: 1
id: modal-trigger-with-no-legal-mode-is-removed
title: A modal triggered ability none of whose modes has a target is removed from the stack
rules:
  2026-04: ["603.3c"]
players:
  - name: Alex
    battlefield: [4 Swamp]
    hand: [Entomber Exarch]
  - name: Bianca
    battlefield: [True Believer]
    hand: [Shock]
steps:
  - {cast: Entomber Exarch, by: Alex}
  - resolve: top
  - expect: {game: {stack: 0}, cards: {Entomber Exarch: {zone: battlefield}, Shock: {zone: hand}}}
