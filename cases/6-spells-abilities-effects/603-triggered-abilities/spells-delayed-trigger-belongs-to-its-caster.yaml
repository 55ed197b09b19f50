format: 1
id: spells-delayed-trigger-belongs-to-its-caster
title: "Graceful Reprieve's delayed trigger is controlled by its caster, whoever controls the creature"
rules:
  2026-04: ["603.7d"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain, Grizzly Bears]
  - name: Bianca
    hand: [Graceful Reprieve]
    battlefield: [2 Plains]
steps:
  - {cast: Graceful Reprieve, by: Bianca, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
  - resolve: top
  - expect: {count: [{zone: stack, controller: Bianca, is: 1}]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield, controller: Alex}}}
