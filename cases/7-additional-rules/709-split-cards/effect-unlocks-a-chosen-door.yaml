format: 1
id: effect-unlocks-a-chosen-door
title: An effect that unlocks a door lets its player pick which
rules:
  2026-04: ["709.5f"]
players:
  - {name: Alex, battlefield: [Ghostly Keybearer, {card: Grand Entryway, as: room}]}
  - {name: Bianca}
steps:
  - {attack: {Ghostly Keybearer: Bianca}, by: Alex}
  - {advance: main-2, choices: [{by: Alex, pick: [room]}, {by: Alex, name: Grand Entryway}]}
  - expect: {cards: {room: {mana_value: 2}}, count: [{token: Glimmer, is: 1}]}
