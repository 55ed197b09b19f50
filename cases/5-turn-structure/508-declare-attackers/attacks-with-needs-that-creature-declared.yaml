format: 1
id: attacks-with-needs-that-creature-declared
title: Metropolis Angel triggers only if a creature with counters is among the declared attackers
rules:
  2026-04: ["508.3c"]
players:
  - name: Alex
    battlefield: [Metropolis Angel, {card: Grizzly Bears, counters: {+1/+1: 1}}, Hill Giant]
  - name: Bianca
branches:
  - name: declared
    steps:
      - {attack: {Grizzly Bears: Bianca}, by: Alex}
      - resolve: all
      - expect:
          players: {Alex: {hand: 1}}
  - name: at-home
    steps:
      - {attack: {Hill Giant: Bianca}, by: Alex}
      - advance: end-combat
      - expect:
          players: {Alex: {hand: 0}, Bianca: {life: 17}}
