format: 1
id: reflexive-trigger-follows-its-own-action
title: "Heart-Piercer Manticore's damage is a second trigger, and only its own sacrifice causes it"
rules:
  2026-04: ["603.12"]
examples: ["603.12-1"]
players:
  - name: Alex
    hand: [Heart-Piercer Manticore]
    battlefield: [4 Mountain, Hill Giant, Mogg Fanatic]
  - name: Bianca
steps:
  - {cast: Heart-Piercer Manticore, by: Alex}
  - resolve: top
branches:
  - name: sacrificed to it
    steps:
      - resolve: top
        choices:
          - {by: Alex, accept: true, if_asked: true}
          - {by: Alex, pick: [Hill Giant]}
          - {by: Alex, pick: [Bianca]}
      - expect: {game: {stack: 1}, cards: {Hill Giant: {zone: graveyard}}, players: {Bianca: {life: 20}}}
      - resolve: all
      - expect: {players: {Bianca: {life: 17}}}
  - name: sacrificed to something else
    steps:
      - {activate: Mogg Fanatic, by: Alex, targets: [Alex]}
      - resolve: top
      - {resolve: top, choices: [{by: Alex, accept: false, if_asked: true}, {by: Alex, pick: [], if_asked: true}]}
      - expect: {game: {stack: 0}, players: {Bianca: {life: 20}}}
