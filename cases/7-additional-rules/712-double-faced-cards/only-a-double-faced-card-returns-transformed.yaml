format: 1
id: only-a-double-faced-card-returns-transformed
title: A Clone of Harvest Hand stays in the graveyard, where the real one returns transformed
rules:
  2026-04: ["712.14a"]
players:
  - {name: Alex, hand: [Clone, Pyroclasm], battlefield: [Harvest Hand, 4 Island, 2 Mountain]}
  - {name: Bianca}
steps:
  - {cast: Clone, by: Alex, pay: [4 Island]}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Harvest Hand], if_asked: true}
  - {cast: Pyroclasm, by: Alex}
  - {resolve: all, choices: [{by: Alex, order: [{ability: Harvest Hand}, {ability: Clone}], if_asked: true}]}
  - expect: {cards: {Clone: {zone: graveyard}, Harvest Hand: {zone: battlefield, transformed: true}}}
