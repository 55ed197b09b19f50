format: 1
id: modular-passes-its-counters-on
title: A modular creature enters with counters, and may pass all that it has to an artifact creature
rules:
  2026-04: ["702.43a"]
players:
  - name: Alex
    hand: [Shock, {card: Arcbound Mouser, as: new}]
    battlefield: [Mountain, Plains, Ornithopter, Memnite, Hill Giant, {card: Arcbound Mouser, as: old, counters: {+1/+1: 2}}]
  - {name: Bianca}
branches:
  - name: entering
    steps:
      - {cast: new, by: Alex}
      - resolve: all
      - expect: {cards: {new: {zone: battlefield, counters: {+1/+1: 1}}}}
  - name: dying
    steps:
      - {cast: Shock, by: Alex, targets: [old]}
      - resolve: all
        choices:
          - {by: Alex, pick: [Ornithopter], offered: [Ornithopter, Memnite]}
          - {by: Alex, accept: true}
      - expect: {cards: {Ornithopter: {counters: {+1/+1: 2}}}}
