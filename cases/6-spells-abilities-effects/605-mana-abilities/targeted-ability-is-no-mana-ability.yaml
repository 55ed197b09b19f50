format: 1
id: targeted-ability-is-no-mana-ability
title: Deathrite Shaman's mana uses the stack because the ability has a target
rules:
  2026-04: ["605.1a", "605.5a"]
players:
  - name: Alex
    battlefield: [Deathrite Shaman]
    graveyard: [Forest]
  - name: Bianca
steps:
  - {activate: Deathrite Shaman, by: Alex, targets: [Forest], ability: land card}
  - expect: {game: {stack: 1}, players: {Alex: {mana: ""}}}
  - {resolve: all, choices: [{by: Alex, color: red}]}
  - expect: {players: {Alex: {mana: R}}}
