format: 1
id: bestowed-aura-becomes-a-creature
title: A bestowed Aura stays as a creature when its host leaves
rules:
  2026-04: ["702.103f"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, 2 Mountain]
    hand: [{card: Nyxborn Rollicker, as: satyr}]
  - name: Bianca
    battlefield: [Island]
    hand: [Unsummon]
steps:
  - {cast: satyr, by: Alex, targets: [Grizzly Bears], using: bestow}
  - resolve: all
  - {cast: Unsummon, by: Bianca, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      cards:
        satyr: {zone: battlefield, power: 1, toughness: 1, attached_to: none, subtypes: [Satyr]}
