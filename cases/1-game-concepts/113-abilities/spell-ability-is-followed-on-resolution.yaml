format: 1
id: spell-ability-is-followed-on-resolution
title: An instant does nothing until it resolves, and then does all that it says
rules:
  2026-04: ["113.3a"]
players:
  - name: Alex
    hand: [Lightning Helix]
    battlefield: [Mountain, Plains]
  - name: Bianca
steps:
  - {cast: Lightning Helix, by: Alex, targets: [Bianca]}
  - expect: {players: {Alex: {life: 20}, Bianca: {life: 20}}}
  - resolve: all
  - expect: {players: {Alex: {life: 23}, Bianca: {life: 17}}}
