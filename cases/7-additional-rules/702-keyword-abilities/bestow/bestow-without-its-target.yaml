format: 1
id: bestow-without-its-target
title: A bestowed spell whose target is gone resolves as a creature
rules:
  2026-04: ["702.103e"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, 2 Mountain]
    hand: [{card: Nyxborn Rollicker, as: satyr}]
  - name: Bianca
    battlefield: [Island]
    hand: [Unsummon]
steps:
  - {cast: satyr, by: Alex, targets: [Grizzly Bears], using: bestow}
  - {cast: Unsummon, by: Bianca, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      cards:
        satyr: {zone: battlefield, power: 1, toughness: 1, types: [Enchantment, Creature]}
