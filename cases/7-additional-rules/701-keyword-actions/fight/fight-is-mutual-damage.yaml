format: 1
id: fight-is-mutual-damage
title: Creatures that fight deal their power to each other
rules:
  2026-04: ["701.14a"]
players:
  - name: Alex
    battlefield: [Hill Giant, Forest]
    hand: [Plow Through]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {cast: Plow Through, by: Alex, modes: [1], targets: [Hill Giant, Grizzly Bears]}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {zone: graveyard}, Hill Giant: {damage: 2}}
