format: 1
id: phasing-happens-before-untapping
title: A creature with phasing phases out before it can untap, and next turn phases in before untapping
rules:
  2026-04: ["502.1"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [{card: Sandbar Crocodile, tapped: true}]
  - name: Bianca
steps:
  - advance: {turn: Alex, step: upkeep}
  - expect:
      game: {stack: 0}
      cards: {Sandbar Crocodile: {phased_out: true, tapped: true}}
  - advance: {turn: Bianca, step: upkeep}
  - expect:
      cards: {Sandbar Crocodile: {phased_out: true}}
  - advance: {turn: Alex, step: upkeep}
  - expect:
      cards: {Sandbar Crocodile: {phased_out: false, tapped: false}}
