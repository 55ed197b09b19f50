format: 1
id: dead-creature-is-gone-before-priority
title: A creature with lethal damage dies, and its death trigger is put on the stack, before anyone gets priority
rules:
  2026-04: ["117.2d", "117.5"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain]
  - name: Bianca
    battlefield: [Doomed Dissenter]
steps:
  - {cast: Shock, by: Alex, targets: [Doomed Dissenter]}
  - resolve: top
  - expect:
      game: {priority: Alex, stack: [Doomed Dissenter]}
      cards: {Doomed Dissenter: {zone: graveyard}}
