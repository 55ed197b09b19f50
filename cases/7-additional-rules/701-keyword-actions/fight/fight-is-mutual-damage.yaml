format: 1
id: fight-is-mutual-damage
title: Creatures that fight deal their power to each other
rules:
  2026-04: ["701.14a"]
players:
  - name: Alex
    battlefield: [Hill Giant, Forest]
    hand: [Prey Upon]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {cast: Prey Upon, by: Alex, targets: [Hill Giant, Grizzly Bears]}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {zone: graveyard}, Hill Giant: {damage: 2}}
