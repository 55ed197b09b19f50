format: 1
id: coins-flipped-together-all-come-up-heads
title: Both coins of the turn's first flip come up heads with Edgar
rules:
  2026-04: ["705.3"]
players:
  - name: Alex
    battlefield: ["Edgar, King of Figaro", Two-Headed Giant]
  - name: Bianca
steps:
  - {attack: {Two-Headed Giant: Bianca}, by: Alex}
  - resolve: all
  - expect: {cards: {Two-Headed Giant: {keywords: [double strike]}}}
