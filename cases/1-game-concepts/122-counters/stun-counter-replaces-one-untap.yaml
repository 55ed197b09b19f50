format: 1
id: stun-counter-replaces-one-untap
title: A tapped creature loses one stun counter in place of untapping, and untaps the turn after
rules:
  2026-04: ["122.1d"]
players:
  - name: Alex
  - name: Bianca
    battlefield: [{card: Grizzly Bears, tapped: true, counters: {stun: 1}}]
steps:
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Grizzly Bears: {tapped: true, counters: {stun: 0}}}}
  - advance: {turn: Alex, step: upkeep}
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Grizzly Bears: {tapped: false}}}
