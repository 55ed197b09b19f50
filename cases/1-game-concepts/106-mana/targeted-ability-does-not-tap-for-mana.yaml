format: 1
id: targeted-ability-does-not-tap-for-mana
title: A permanent that taps for an ability with a target is not tapped for mana, so its mana is not doubled
rules:
  2026-04: ["106.12"]
players:
  - name: Alex
    battlefield: [Mana Reflection, Deathrite Shaman]
    graveyard: [Forest]
  - name: Bianca
steps:
  - {activate: Deathrite Shaman, by: Alex, ability: land card, targets: [Forest]}
  - {resolve: all, choices: [{by: Alex, color: red}]}
  - expect: {players: {Alex: {mana: R}}}
