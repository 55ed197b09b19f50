format: 1
id: drain-power-moves-the-mana
title: Drain Power empties the target's pool into its caster's
rules:
  2026-04: ["106.13"]
players:
  - name: Alex
    hand: [Drain Power]
    battlefield: [2 Island]
  - name: Bianca
    battlefield: [Mountain, Forest]
steps:
  - {cast: Drain Power, by: Alex, targets: [Bianca]}
  - resolve: all
    choices:
      - {by: Bianca, pick: [Mountain], if_asked: true}
      - {by: Bianca, pick: [Forest], if_asked: true}
  - expect: {players: {Alex: {mana: RG}, Bianca: {mana: ""}}}
