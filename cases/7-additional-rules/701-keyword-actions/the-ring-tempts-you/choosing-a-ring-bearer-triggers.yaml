format: 1
id: choosing-a-ring-bearer-triggers
title: An ability that watches for the choice of a Ring-bearer triggers when the Ring tempts a player who has a creature
rules:
  2026-04: ["701.54a"]
players:
  - name: Alex
    battlefield: [Call of the Ring, Grizzly Bears, Island]
    hand: [Birthday Escape]
  - name: Bianca
steps:
  - {cast: Birthday Escape, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Grizzly Bears], if_asked: true}, {by: Alex, accept: true}]}
  - expect: {players: {Alex: {life: 18, hand: 2}}}
