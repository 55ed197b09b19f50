format: 1
id: surveil-zero-is-no-surveil
title: Surveilling 0 triggers nothing
rules:
  2026-04: ["701.25c"]
players:
  - name: Alex
    battlefield: [Dimir Spybug, 5 Island]
    hand: [Cerebral Download]
  - name: Bianca
steps:
  - {cast: Cerebral Download, by: Alex}
  - resolve: all
  - expect:
      players: {Alex: {hand: 3}}
      cards: {Dimir Spybug: {counters: {"+1/+1": 0}}}
