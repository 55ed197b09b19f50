format: 1
id: intervening-if-is-checked-twice
title: Felidar Sovereign needs 40 life both as the upkeep begins and as its ability resolves
rules:
  2026-04: ["603.4", "608.2a"]
examples: ["603.4-1"]
game: {step: end}
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain]
  - name: Bianca
    life: 40
    battlefield: [Felidar Sovereign]
branches:
  - name: true both times
    steps:
      - advance: {turn: Bianca, step: upkeep}
      - resolve: all
      - expect: {players: {Bianca: {status: won}}}
  - name: false at first
    steps:
      - {cast: Shock, by: Alex, targets: [Bianca]}
      - resolve: all
      - advance: {turn: Bianca, step: upkeep}
      - expect: {game: {stack: 0, over: false}}
  - name: false on resolution
    steps:
      - advance: {turn: Bianca, step: upkeep}
      - expect: {game: {stack: 1}}
      - {cast: Shock, by: Alex, targets: [Bianca]}
      - resolve: all
      - expect: {game: {over: false}, players: {Bianca: {life: 38}}}
