format: 1
id: aura-spell-checks-its-target
title: "An Aura spell enters attached to its target, and never enters if the target has gone"
rules:
  2026-04: ["608.3", "608.3b", "608.3c"]
notes: Rancor would return to the hand if it had touched the battlefield.
players:
  - name: Alex
    hand: [Rancor]
    battlefield: [Forest, Grizzly Bears, Hill Giant]
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain]
steps:
  - {cast: Rancor, by: Alex, targets: [Grizzly Bears]}
branches:
  - name: target there
    steps:
      - resolve: all
      - expect: {cards: {Rancor: {zone: battlefield, attached_to: Grizzly Bears}}}
  - name: target gone
    steps:
      - {cast: Shock, by: Bianca, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {cards: {Rancor: {zone: graveyard}}}
