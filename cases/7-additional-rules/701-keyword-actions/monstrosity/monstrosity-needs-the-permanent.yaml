format: 1
id: monstrosity-needs-the-permanent
title: A creature that has left doesn't become monstrous
rules:
  2026-04: ["701.37a"]
players:
  - {name: Alex, hand: [Unsummon], battlefield: [Ill-Tempered Cyclops, 6 Mountain, Island]}
  - {name: Bianca}
steps:
  - {activate: Ill-Tempered Cyclops, by: Alex, pay: [6 Mountain]}
  - {cast: Unsummon, by: Alex, targets: [Ill-Tempered Cyclops]}
  - resolve: all
  - expect: {cards: {Ill-Tempered Cyclops: {zone: hand, counters: {+1/+1: 0}}}}
