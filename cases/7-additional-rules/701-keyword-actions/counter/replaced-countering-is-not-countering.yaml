format: 1
id: replaced-countering-is-not-countering
title: A spell that is exiled in place of being countered does not trigger an ability that waits for countering
rules:
  2026-04: ["701.6a", "614.6"]
players:
  - name: Alex
    battlefield: [Multani's Presence, Mountain]
    hand: [Shock]
  - name: Bianca
    battlefield: [Guile, 2 Island]
    hand: [Counterspell]
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - {cast: Counterspell, by: Bianca, targets: [Shock]}
  - {resolve: all, choices: [{by: Bianca, accept: false}]}
  - expect: {players: {Alex: {hand: 0}}, cards: {Shock: {zone: exile}}}
