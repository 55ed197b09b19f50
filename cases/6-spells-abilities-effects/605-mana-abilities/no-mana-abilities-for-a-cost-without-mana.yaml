format: 1
id: no-mana-abilities-for-a-cost-without-mana
title: A mana ability can't be activated while an effect asks for a payment that has no mana in it
rules:
  2026-04: ["605.3a", "117.1d"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [Vile Consumption, Grizzly Bears, Swamp]
  - name: Bianca
steps:
  - advance: {turn: Alex, step: upkeep}
  - {resolve: all, choices: [{by: Alex, tap_for_mana: Swamp, refused: true}, {by: Alex, accept: true}]}
  - {tap_for_mana: Swamp, by: Alex}
  - expect: {players: {Alex: {life: 19, mana: B}}}
