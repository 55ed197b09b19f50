format: 1
id: abilitys-controller-puts-the-monstrosity-counters
title: The player who activated monstrosity puts the counters on, even if the creature has changed control
rules:
  2026-04: ["701.37a"]
notes: Alex puts the three counters, so his Vorinclex doubles them.
players:
  - name: Alex
    battlefield: [Ill-Tempered Cyclops, "Vorinclex, Monstrous Raider", 6 Mountain]
  - name: Bianca
    hand: [Ray of Command]
    battlefield: [4 Island]
steps:
  - {activate: Ill-Tempered Cyclops, by: Alex}
  - {cast: Ray of Command, by: Bianca, targets: [Ill-Tempered Cyclops]}
  - resolve: all
  - expect: {cards: {Ill-Tempered Cyclops: {controller: Bianca, counters: {+1/+1: 6}}}}
