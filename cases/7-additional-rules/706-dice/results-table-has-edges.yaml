format: 1
id: results-table-has-edges
title: Each result of a d20 goes to the one row that holds it
rules:
  2026-04: ["706.3a"]
players:
  - {name: Alex, battlefield: [Sylvan Shepherd]}
  - {name: Bianca}
steps:
  - {attack: {Sylvan Shepherd: Bianca}, by: Alex}
branches:
  - name: one
    steps:
      - {resolve: all, choices: [{by: Alex, die: 1}]}
      - expect: {players: {Alex: {life: 21}}}
  - name: nine
    steps:
      - {resolve: all, choices: [{by: Alex, die: 9}]}
      - expect: {players: {Alex: {life: 21}}}
  - name: ten
    steps:
      - {resolve: all, choices: [{by: Alex, die: 10}]}
      - expect: {players: {Alex: {life: 22}}}
  - name: twenty
    steps:
      - {resolve: all, choices: [{by: Alex, die: 20}]}
      - expect: {players: {Alex: {life: 25}}}
