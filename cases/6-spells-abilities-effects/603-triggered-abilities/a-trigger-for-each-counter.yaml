format: 1
id: a-trigger-for-each-counter
title: Fathom Mage triggers for each counter
rules:
  2026-04: ["603.2c"]
players:
  - {name: Alex, hand: [Grizzly Bears], battlefield: [2 Forest, Fathom Mage, Hardened Scales]}
  - {name: Bianca}
steps:
  - {cast: Grizzly Bears, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, order: [{ability: Fathom Mage, nth: 1}, {ability: Fathom Mage, nth: 2}], if_asked: true}
      - {by: Alex, accept: true}
      - {by: Alex, accept: true}
  - expect: {cards: {Fathom Mage: {power: 3}}, players: {Alex: {hand: 2}}}
