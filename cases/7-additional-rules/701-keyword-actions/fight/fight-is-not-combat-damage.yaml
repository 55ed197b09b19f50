format: 1
id: fight-is-not-combat-damage
title: Fog doesn't prevent the damage of a fight
rules:
  2026-04: ["701.14d"]
players:
  - name: Alex
    battlefield: [Hill Giant, 3 Forest]
    hand: [Ancient Animus, Fog]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {cast: Fog, by: Alex}
  - resolve: all
  - {cast: Ancient Animus, by: Alex, targets: [Hill Giant, Grizzly Bears]}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {zone: graveyard}, Hill Giant: {damage: 2}}
