format: 1
id: bestowed-spell-outlives-its-target
title: A bestowed Aura spell whose target has gone resolves as a creature
rules:
  2026-04: ["608.3b"]
players:
  - name: Alex
    hand: [Nyxborn Rollicker]
    battlefield: [2 Mountain, Grizzly Bears]
  - name: Bianca
    hand: [Unsummon]
    battlefield: [Island]
steps:
  - {cast: Nyxborn Rollicker, by: Alex, targets: [Grizzly Bears], using: bestow}
  - {cast: Unsummon, by: Bianca, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Nyxborn Rollicker: {zone: battlefield, power: 1, toughness: 1, attached_to: none}}}
