format: 1
id: additional-triggers-add-up
title: Two Virtues of Knowledge make an ability trigger three times, not four
rules:
  2026-04: ["603.2d"]
players:
  - name: Alex
    hand: [Elvish Visionary]
    battlefield: [2 Forest, 2 Virtue of Knowledge]
  - name: Bianca
steps:
  - {cast: Elvish Visionary, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {hand: 3}}}
