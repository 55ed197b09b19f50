format: 1
id: split-card-combines-off-the-stack
title: A split card has both halves' colours and cost in hand, and one half's on the stack
rules:
  2026-04: ["709.3b", "709.4", "709.4b"]
examples: ["709.4b-1"]
players:
  - name: Alex
    battlefield: [Mountain]
    hand: [Assault]
  - name: Bianca
steps:
  - expect:
      cards: {Assault: {colors: [red, green], mana_value: 5}}
    shows: ["709.4", "709.4b"]
  - {cast: Assault, by: Alex, targets: [Bianca], face: Assault}
  - expect:
      cards: {Assault: {colors: [red], mana_value: 1}}
