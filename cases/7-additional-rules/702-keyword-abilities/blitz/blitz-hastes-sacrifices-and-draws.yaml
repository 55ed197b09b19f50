format: 1
id: blitz-hastes-sacrifices-and-draws
title: A blitzed creature has haste, is sacrificed at the end step and draws a card
rules:
  2026-04: ["702.152a"]
players:
  - {name: Alex, hand: [Plasma Jockey], battlefield: [4 Mountain]}
  - {name: Bianca}
branches:
  - name: blitzed
    steps:
      - {cast: Plasma Jockey, by: Alex, using: blitz}
      - resolve: all
      - expect: {count: [{name: Mountain, tapped: true, is: 3}]}
      - {attack: {Plasma Jockey: Bianca}, by: Alex}
      - advance: {turn: Bianca, step: upkeep}
      - expect: {players: {Alex: {hand: 1}, Bianca: {life: 17}}, cards: {Plasma Jockey: {zone: graveyard}}}
  - name: plain
    steps:
      - {cast: Plasma Jockey, by: Alex}
      - resolve: all
      - advance: {turn: Bianca, step: upkeep}
      - expect: {cards: {Plasma Jockey: {zone: battlefield, keywords: []}}}
