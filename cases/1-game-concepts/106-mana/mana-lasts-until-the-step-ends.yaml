format: 1
id: mana-lasts-until-the-step-ends
title: Unspent mana stays while a spell resolves and is lost when the step ends
rules:
  2026-04: ["106.4"]
game: {step: upkeep}
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Forest, Mountain]
  - name: Bianca
steps:
  - {tap_for_mana: Forest, by: Alex}
  - {cast: Shock, by: Alex, targets: [Bianca], pay: [1 Mountain]}
  - resolve: all
  - expect: {players: {Alex: {mana: G}}}
  - advance: draw
  - expect: {players: {Alex: {mana: "", life: 20}}}
