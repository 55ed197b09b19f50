format: 1
id: renown-happens-once
title: A creature becomes renowned once, however often it deals combat damage
rules:
  2026-04: ["702.112a", "702.112b"]
players:
  - {name: Alex, battlefield: [Valeron Wardens]}
  - {name: Bianca}
steps:
  - {attack: {Valeron Wardens: Bianca}, by: Alex}
  - advance: main-2
  - expect: {players: {Alex: {hand: 1}}, cards: {Valeron Wardens: {counters: {+1/+1: 2}}}}
  - advance: {turn: Alex, step: main-1}
  - {attack: {Valeron Wardens: Bianca}, by: Alex}
  - advance: main-2
  - expect: {players: {Bianca: {life: 16}, Alex: {hand: 2}}, cards: {Valeron Wardens: {counters: {+1/+1: 2}}}}
