format: 1
id: aura-spell-targets-but-the-permanent-does-not
title: An Aura can't be cast on a creature with shroud, but stays on one that gains shroud
rules:
  2026-04: ["115.1b"]
players:
  - name: Alex
    hand: [Pacifism]
    battlefield: [2 Plains]
  - name: Bianca
    battlefield: [Grizzly Bears, Elvish Lookout, Lightning Greaves]
steps:
  - {cast: Pacifism, by: Alex, targets: [Elvish Lookout], refused: true}
  - {cast: Pacifism, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - advance: {turn: Bianca, step: main-1}
  - {activate: Lightning Greaves, by: Bianca, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Pacifism: {zone: battlefield, attached_to: Grizzly Bears}}}
