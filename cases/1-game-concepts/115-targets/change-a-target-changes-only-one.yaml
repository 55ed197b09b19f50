format: 1
id: change-a-target-changes-only-one
title: Spellskite takes only one of the three targets of Seeds of Strength
rules:
  2026-04: ["115.7b"]
players:
  - name: Alex
    hand: [Seeds of Strength]
    battlefield: [Forest, Plains, Grizzly Bears]
  - name: Bianca
    battlefield: [Spellskite, Island]
steps:
  - {cast: Seeds of Strength, by: Alex, targets: [Grizzly Bears, Grizzly Bears, Grizzly Bears]}
  - {activate: Spellskite, by: Bianca, targets: [Seeds of Strength], pay: [1 Island]}
  - resolve: all
    choices:
      - {by: Bianca, pick: [Grizzly Bears], if_asked: true}
      - {by: Bianca, accept: true, if_asked: true}
  - expect: {cards: {Grizzly Bears: {power: 4}, Spellskite: {power: 1}}}
