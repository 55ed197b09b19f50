format: 1
id: new-target-for-a-copy-is-optional
title: The copy of a spell may keep its target or take a new one
rules:
  2026-04: ["707.10c"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain]
  - name: Bianca
    hand: [Return the Favor]
    battlefield: [3 Mountain]
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - {cast: Return the Favor, by: Bianca, targets: [Shock], modes: [1]}
branches:
  - name: kept
    steps:
      - {resolve: all, choices: [{by: Bianca, accept: false, if_asked: true}, {by: Bianca, pick: [Bianca], if_asked: true}]}
      - expect: {players: {Alex: {life: 20}, Bianca: {life: 16}}}
  - name: changed
    steps:
      - {resolve: all, choices: [{by: Bianca, accept: true, if_asked: true}, {by: Bianca, pick: [Alex]}]}
      - expect: {players: {Alex: {life: 18}, Bianca: {life: 18}}}
