format: 1
id: abilitys-controller-puts-the-adapt-counters
title: The player who activated adapt puts the counters on, even if the creature has changed control
rules:
  2026-04: ["701.46a"]
notes: Alex puts the counter, so his Vorinclex doubles it.
players:
  - name: Alex
    battlefield: [Aeromunculus, "Vorinclex, Monstrous Raider", 3 Forest, Island]
  - name: Bianca
    hand: [Ray of Command]
    battlefield: [4 Island]
steps:
  - {activate: Aeromunculus, by: Alex}
  - {cast: Ray of Command, by: Bianca, targets: [Aeromunculus]}
  - resolve: all
  - expect: {cards: {Aeromunculus: {controller: Bianca, counters: {+1/+1: 2}}}}
