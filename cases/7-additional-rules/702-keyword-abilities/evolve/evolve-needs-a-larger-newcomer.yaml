format: 1
id: evolve-needs-a-larger-newcomer
title: Evolve gives a counter for greater power or toughness, and not for equal
rules:
  2026-04: ["702.100a"]
players:
  - {name: Alex, hand: [Ornithopter, Memnite], battlefield: [Cloudfin Raptor]}
  - {name: Bianca}
steps:
  - {cast: Ornithopter, by: Alex}
  - resolve: all
  - expect: {cards: {Cloudfin Raptor: {counters: {+1/+1: 1}}}}
  - {cast: Memnite, by: Alex}
  - resolve: all
  - expect: {cards: {Cloudfin Raptor: {counters: {+1/+1: 1}}}}
