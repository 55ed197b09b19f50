format: 1
id: casualty-sacrifices-for-a-copy
title: Casualty 2 copies the spell for a creature with power 2 or more
rules:
  2026-04: ["702.153a"]
players:
  - {name: Alex, hand: [Light 'Em Up], battlefield: [2 Mountain, Grizzly Bears, Hill Giant, Memnite]}
  - {name: Bianca, battlefield: [Craw Wurm]}
branches:
  - name: paid
    steps:
      - cast: Light 'Em Up
        by: Alex
        targets: [Craw Wurm]
        choices:
          - {by: Alex, accept: true}
          - {by: Alex, pick: [Grizzly Bears], offered: [Grizzly Bears, Hill Giant]}
      - {resolve: all, choices: [{by: Alex, accept: false}]}
      - expect: {cards: {Craw Wurm: {zone: graveyard}, Grizzly Bears: {zone: graveyard}}}
  - name: unpaid
    steps:
      - {cast: Light 'Em Up, by: Alex, targets: [Craw Wurm], choices: [{by: Alex, accept: false}]}
      - resolve: all
      - expect: {cards: {Craw Wurm: {damage: 2}}}
