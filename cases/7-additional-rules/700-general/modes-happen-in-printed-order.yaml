format: 1
id: modes-happen-in-printed-order
title: Modes are carried out in the order in which they are printed, whatever order they were named in
rules:
  2026-04: ["700.2", "608.2c"]
players:
  - name: Alex
    battlefield: [2 Plains, Swamp]
    hand: [Kaya's Guile]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {cast: Kaya's Guile, by: Alex, modes: [2, 1], choices: [{by: Alex, accept: false, if_asked: true}]}
  - {resolve: all, choices: [{by: Bianca, pick: [Grizzly Bears], if_asked: true}]}
  - expect: {cards: {Grizzly Bears: {zone: exile}}}
