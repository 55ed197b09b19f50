format: 1
id: exchange-that-cannot-be-made-cannot-be-chosen
title: With Perplexing Chimera gone there is no exchange, and so no new target for the spell
rules:
  2026-04: ["701.12a", "608.2d"]
players:
  - name: Alex
    battlefield: [Mountain, 3 Swamp]
    hand: [Shock, Murder]
  - name: Bianca
    battlefield: [Perplexing Chimera]
steps:
  - {cast: Shock, by: Alex, targets: [Bianca], pay: [Mountain]}
branches:
  - name: it stays
    steps:
      - {resolve: all, choices: [{by: Bianca, accept: true}, {by: Bianca, accept: true}, {by: Bianca, pick: [Alex]}]}
      - expect: {players: {Alex: {life: 18}, Bianca: {life: 20}}}
  - name: it is gone
    steps:
      - {cast: Murder, by: Alex, targets: [Perplexing Chimera]}
      - {resolve: top, choices: [{by: Bianca, accept: false}]}
      - {resolve: all, choices: [{by: Bianca, accept: true, if_asked: true}]}
      - expect: {players: {Alex: {life: 20}, Bianca: {life: 18}}}
