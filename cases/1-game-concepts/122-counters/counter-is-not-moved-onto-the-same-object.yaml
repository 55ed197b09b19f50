format: 1
id: counter-is-not-moved-onto-the-same-object
title: A counter is moved only from one object that has it to a different object
rules:
  2026-04: ["122.5"]
notes: Hardened Scales shows whether a counter was put on. March of the Machines lets a Cache target itself.
players:
  - name: Alex
    battlefield: [{card: Explorer's Cache, as: laden, counters: {+1/+1: 1}}, {card: Explorer's Cache, as: bare}, Grizzly Bears, Hardened Scales, March of the Machines]
  - name: Bianca
branches:
  - name: onto another
    steps:
      - {activate: laden, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {cards: {laden: {counters: {+1/+1: 0}}, Grizzly Bears: {counters: {+1/+1: 2}}}}
  - name: onto itself
    steps:
      - {activate: laden, by: Alex, targets: [laden]}
      - resolve: all
      - expect: {cards: {laden: {tapped: true, counters: {+1/+1: 1}}}}
  - name: none to move
    steps:
      - {activate: bare, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {cards: {bare: {tapped: true}, Grizzly Bears: {counters: {+1/+1: 0}}}}
