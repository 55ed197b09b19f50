format: 1
id: haunt-on-a-spell-needs-it-to-resolve
title: A sorcery with haunt is exiled after it resolves, and not if it is countered
rules:
  2026-04: ["702.55a"]
players:
  - {name: Alex, hand: [Cry of Contrition], battlefield: [Swamp, Hill Giant]}
  - {name: Bianca, hand: [Counterspell], battlefield: [2 Island]}
steps:
  - {cast: Cry of Contrition, by: Alex, targets: [Bianca]}
branches:
  - name: resolves
    steps:
      - {resolve: all, choices: [{by: Alex, pick: [Hill Giant], if_asked: true}]}
      - expect: {cards: {Cry of Contrition: {zone: exile}}}
  - name: countered
    steps:
      - {cast: Counterspell, by: Bianca, targets: [Cry of Contrition]}
      - resolve: all
      - expect: {cards: {Cry of Contrition: {zone: graveyard}}}
