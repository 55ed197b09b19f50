format: 1
id: explored-card-may-stay-on-top
title: A nonland card that is explored may be left on the library
rules:
  2026-04: ["701.44a"]
players:
  - {name: Alex, hand: [Cenote Scout], battlefield: [Forest], library: [Shock, Island]}
  - {name: Bianca}
steps:
  - {cast: Cenote Scout, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: false}]}
  - expect: {players: {Alex: {library: [Shock, Island]}}, cards: {Cenote Scout: {power: 2}}}
