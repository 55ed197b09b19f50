format: 1
id: targeted-ability-is-no-mana-ability
title: Radiant Lotus's mana uses the stack because the ability has a target
rules:
  2026-04: ["605.1a", "605.5a"]
players:
  - name: Alex
    battlefield: [Radiant Lotus, Memnite]
  - name: Bianca
steps:
  - {activate: Radiant Lotus, by: Alex, targets: [Alex], choices: [{by: Alex, number: 1, if_asked: true}, {by: Alex, pick: [Memnite]}]}
  - expect: {game: {stack: 1}, players: {Alex: {mana: ""}}}
  - {resolve: all, choices: [{by: Alex, color: red}]}
  - expect: {players: {Alex: {mana: RRR}}}
    shows: []
