format: 1
id: one-sacrifice-pays-one-cost
title: Sacrificing Mogg Fanatic to Nantuko Husk does not also pay for the Fanatic's own ability
rules:
  2026-04: ["118.10"]
players:
  - name: Alex
    battlefield: [Nantuko Husk, Mogg Fanatic]
  - name: Bianca
branches:
  - name: to the husk
    steps:
      - activate: Nantuko Husk
        by: Alex
        choices:
          - {by: Alex, pick: [Mogg Fanatic]}
      - {activate: Mogg Fanatic, by: Alex, targets: [Bianca], refused: true}
      - resolve: all
      - expect: {cards: {Nantuko Husk: {power: 4}}, players: {Bianca: {life: 20}}}
  - name: to itself
    steps:
      - {activate: Mogg Fanatic, by: Alex, targets: [Bianca]}
      - resolve: all
      - expect: {cards: {Nantuko Husk: {power: 2}}, players: {Bianca: {life: 19}}}
