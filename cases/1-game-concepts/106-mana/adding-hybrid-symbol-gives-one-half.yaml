format: 1
id: adding-hybrid-symbol-gives-one-half
title: Elemental Resonance adds the chosen half of a hybrid symbol
rules:
  2026-04: ["106.8"]
game: {step: upkeep}
players:
  - name: Alex
    battlefield: [Boros Recruit, {card: Elemental Resonance, attached_to: Boros Recruit}]
  - name: Bianca
steps:
  - advance: main-1
  - resolve: all
    choices:
      - {by: Alex, color: white}
  - expect: {players: {Alex: {mana: W}}}
