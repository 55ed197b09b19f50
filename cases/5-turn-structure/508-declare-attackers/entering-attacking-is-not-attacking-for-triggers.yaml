format: 1
id: entering-attacking-is-not-attacking-for-triggers
title: Tokens that enter attacking deal combat damage but trigger no attack abilities
rules:
  2026-04: ["508.4", "508.3a"]
notes: "Hissing Miasma takes 1 life for Brimaz alone. Brimaz and the Cat deal 4."
players:
  - name: Alex
    battlefield: ['Brimaz, King of Oreskos']
  - name: Bianca
    battlefield: [Hissing Miasma]
steps:
  - {attack: {'Brimaz, King of Oreskos': Bianca}, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Bianca], if_asked: true}
  - expect:
      players: {Alex: {life: 19}}
      count: [{token: Cat, attacking: true, is: 1}]
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 16}}
