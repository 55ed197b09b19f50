format: 1
id: ability-on-the-stack-is-not-a-spell
title: Counterspell can target Shock and not an activated ability beside it on the stack
rules:
  2008-10: ["213.3"]
  2026-04: ["112.1"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Prodigal Sorcerer, Mountain]
  - name: Bianca
    hand: [Counterspell]
    battlefield: [2 Island]
steps:
  - cast: Shock
    by: Alex
    targets: [Bianca]
  - activate: Prodigal Sorcerer
    by: Alex
    targets: [Bianca]
  - cast: Counterspell
    by: Bianca
    targets: [{ability: Prodigal Sorcerer}]
    refused: true
  - cast: Counterspell
    by: Bianca
    targets: [Shock]
  - resolve: all
  - expect:
      players:
        Bianca: {life: 19}
