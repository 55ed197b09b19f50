format: 1
id: regenerating-a-tapped-creature-does-not-tap-it-again
title: A creature that is tapped already does not become tapped when it regenerates
rules:
  2026-04: ["701.26a", "603.2e"]
players:
  - name: Alex
    battlefield: [{card: Wanderbrine Preacher, tapped: true}, Plains, Mountain]
    hand: [Death Ward, Shock]
  - name: Bianca
steps:
  - {cast: Death Ward, by: Alex, targets: [Wanderbrine Preacher]}
  - resolve: all
  - {cast: Shock, by: Alex, targets: [Wanderbrine Preacher]}
  - resolve: top
  - expect: {game: {stack: 0}, cards: {Wanderbrine Preacher: {zone: battlefield, damage: 0}, Shock: {zone: graveyard}}}
