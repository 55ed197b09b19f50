format: 1
id: equipment-that-left-attaches-to-nothing
title: An Equipment that is destroyed in response to equip attaches to nothing
rules:
  2026-04: ["701.3b"]
players:
  - {name: Alex, battlefield: [Grizzly Bears, Bonesplitter, Plains]}
  - {name: Bianca, hand: [Disenchant], battlefield: [2 Plains]}
steps:
  - {activate: Bonesplitter, by: Alex, targets: [Grizzly Bears]}
  - {cast: Disenchant, by: Bianca, targets: [Bonesplitter]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 2}, Bonesplitter: {zone: graveyard, attached_to: none}}}
