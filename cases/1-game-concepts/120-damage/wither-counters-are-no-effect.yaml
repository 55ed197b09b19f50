format: 1
id: wither-counters-are-no-effect
title: Doubling Season doesn't double the counters from combat damage with wither
rules:
  2026-04: ["120.3d"]
players:
  - {name: Alex, battlefield: [Boggart Ram-Gang]}
  - {name: Bianca, battlefield: [Wall of Stone, Doubling Season]}
steps:
  - {attack: {Boggart Ram-Gang: Bianca}, by: Alex}
  - {block: {Wall of Stone: Boggart Ram-Gang}, by: Bianca}
  - advance: main-2
  - expect: {cards: {Wall of Stone: {counters: {-1/-1: 3}}}}
