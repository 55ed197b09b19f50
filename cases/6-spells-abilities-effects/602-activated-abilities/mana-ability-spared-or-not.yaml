format: 1
id: mana-ability-spared-or-not
title: Faith's Fetters spares a mana ability, and Arrest doesn't
rules:
  2026-04: ["602.5"]
players:
  - {name: Alex, battlefield: [{card: Llanowar Elves, as: fettered}, {card: Llanowar Elves, as: arrested}]}
  - name: Bianca
    battlefield: [{card: Faith's Fetters, attached_to: fettered}, {card: Arrest, attached_to: arrested}]
steps:
  - {tap_for_mana: arrested, by: Alex, refused: true}
  - {tap_for_mana: fettered, by: Alex}
  - expect: {players: {Alex: {mana: G}}}
