format: 1
id: colored-reduction-spills-into-generic
title: A blue reduction beyond Divination's one blue symbol takes off generic mana
rules:
  2026-04: ["118.7c"]
notes: "Two flooded lands take off two blue mana, which leaves one generic mana of the three."
players:
  - name: Alex
    hand: [Divination]
    battlefield: ["Eluge, the Shoreless Sea", {card: 2 Island, counters: {flood: 1}}]
  - name: Bianca
steps:
  - {cast: Divination, by: Alex}
  - expect: {cards: {Divination: {zone: stack}}, count: [{name: Island, tapped: true, is: 1}]}
