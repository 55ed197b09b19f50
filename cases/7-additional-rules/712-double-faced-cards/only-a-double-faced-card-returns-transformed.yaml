format: 1
id: only-a-double-faced-card-returns-transformed
title: A Clone of Loyal Cathar stays in the graveyard, where the real one returns transformed
rules:
  2026-04: ["712.14a"]
players:
  - {name: Alex, hand: [Clone, Pyroclasm], battlefield: [Loyal Cathar, 4 Island, 2 Mountain]}
  - {name: Bianca}
steps:
  - {cast: Clone, by: Alex, pay: [4 Island]}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Loyal Cathar], if_asked: true}
  - {cast: Pyroclasm, by: Alex}
  - {resolve: all, choices: [{by: Alex, order: [{ability: Loyal Cathar}, {ability: Clone}], if_asked: true}]}
  - advance: {turn: Bianca, step: upkeep}
    choices:
      - {by: Alex, order: [{ability: Loyal Cathar}, {ability: Clone}], if_asked: true}
  - expect: {cards: {Clone: {zone: graveyard}, Loyal Cathar: {zone: battlefield, transformed: true}}}
