format: 1
id: aura-spell-checks-its-target
title: "An Aura spell enters attached to its target, and never enters if the target has gone"
rules:
  2026-04: ["608.3", "608.3b", "608.3c"]
notes: "Reach for the Sky would draw a card if it had touched the battlefield."
players:
  - name: Alex
    hand: [Reach for the Sky]
    battlefield: [4 Forest, Grizzly Bears, Hill Giant]
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain]
steps:
  - {cast: Reach for the Sky, by: Alex, targets: [Grizzly Bears]}
branches:
  - name: target there
    steps:
      - resolve: all
      - expect: {cards: {Reach for the Sky: {zone: battlefield, attached_to: Grizzly Bears}}}
  - name: target gone
    steps:
      - {cast: Shock, by: Bianca, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {cards: {Reach for the Sky: {zone: graveyard}}, players: {Alex: {hand: 0}}}
