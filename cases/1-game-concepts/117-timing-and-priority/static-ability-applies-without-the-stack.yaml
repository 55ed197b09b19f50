format: 1
id: static-ability-applies-without-the-stack
title: Glorious Anthem applies as soon as it is on the battlefield, and stops when it leaves
rules:
  2026-04: ["117.2b", "113.3d"]
players:
  - name: Alex
    hand: [Glorious Anthem]
    battlefield: [3 Plains, Grizzly Bears]
  - name: Bianca
    hand: [Disenchant]
    battlefield: [2 Plains]
steps:
  - {cast: Glorious Anthem, by: Alex}
  - expect: {cards: {Grizzly Bears: {power: 2}}}
  - resolve: top
  - expect: {game: {stack: 0}, cards: {Grizzly Bears: {power: 3, toughness: 3}}}
  - {cast: Disenchant, by: Bianca, targets: [Glorious Anthem]}
  - resolve: top
  - expect: {cards: {Grizzly Bears: {power: 2, toughness: 2}}}
