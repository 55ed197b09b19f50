format: 1
id: extort-drains-each-opponent
title: Extort takes 1 life from each opponent and gains the total
rules:
  2026-04: ["702.101a"]
players:
  - {name: Alex, hand: [Memnite], battlefield: [Syndic of Tithes, Swamp]}
  - {name: Bianca}
  - {name: Carissa}
steps:
  - {cast: Memnite, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - expect: {players: {Alex: {life: 22}, Bianca: {life: 19}, Carissa: {life: 19}}, cards: {Swamp: {tapped: true}}}
