format: 1
id: mana-ability-spared-or-not
title: Damping Matrix spares a mana ability, and Arrest doesn't
rules:
  2026-04: ["602.5"]
players:
  - {name: Alex, battlefield: [{card: Llanowar Elves, as: spared}, {card: Llanowar Elves, as: arrested}]}
  - name: Bianca
    battlefield: [Damping Matrix, {card: Arrest, attached_to: arrested}]
steps:
  - {tap_for_mana: arrested, by: Alex, refused: true}
  - {tap_for_mana: spared, by: Alex}
  - expect: {players: {Alex: {mana: G}}}
