format: 1
id: ability-on-the-stack-is-not-a-source
title: The source to choose against an ability's damage is its permanent, and not the ability on the stack
rules:
  2026-04: ["609.7a"]
players:
  - name: Alex
    battlefield: [Prodigal Pyromancer]
  - name: Bianca
    battlefield: [Plains]
    hand: [Healing Grace]
steps:
  - {activate: Prodigal Pyromancer, by: Alex, targets: [Bianca]}
  - {cast: Healing Grace, by: Bianca, targets: [Bianca]}
  - resolve: all
    choices:
      - {by: Bianca, pick: [{ability: Prodigal Pyromancer}], refused: true}
      - {by: Bianca, pick: [Prodigal Pyromancer]}
  - expect: {players: {Bianca: {life: 23}}}
