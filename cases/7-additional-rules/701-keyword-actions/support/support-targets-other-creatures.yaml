format: 1
id: support-targets-other-creatures
title: Support 2 gives a counter to each of up to two other creatures
rules:
  2026-04: ["701.41a"]
players:
  - {name: Alex, hand: [Expedition Raptor], battlefield: [5 Plains, Grizzly Bears, Hill Giant]}
  - {name: Bianca, battlefield: [Memnite]}
steps:
  - {cast: Expedition Raptor, by: Alex}
branches:
  - name: two
    steps:
      - resolve: all
        choices:
          - {by: Alex, pick: [Grizzly Bears, Hill Giant, Memnite], refused: true}
          - {by: Alex, pick: [Grizzly Bears, Memnite], offered: [Grizzly Bears, Hill Giant, Memnite]}
      - expect: {cards: {Grizzly Bears: {power: 3}, Memnite: {power: 2}}}
  - name: none
    steps:
      - {resolve: all, choices: [{by: Alex, pick: []}]}
      - expect: {cards: {Expedition Raptor: {zone: battlefield}, Grizzly Bears: {power: 2}}}
