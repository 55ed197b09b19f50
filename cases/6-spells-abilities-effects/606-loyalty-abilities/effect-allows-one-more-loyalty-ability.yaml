format: 1
id: effect-allows-one-more-loyalty-ability
title: An effect that lets a loyalty ability be activated once more allows a second, and not a third
rules:
  2026-04: ["606.3"]
players:
  - name: Alex
    battlefield: [The Chain Veil, Ajani Goldmane, 4 Plains]
  - name: Bianca
steps:
  - {activate: Ajani Goldmane, by: Alex, ability: "+1"}
  - resolve: all
  - {activate: The Chain Veil, by: Alex}
  - resolve: all
  - {activate: Ajani Goldmane, by: Alex, ability: "+1"}
  - resolve: all
  - {activate: Ajani Goldmane, by: Alex, ability: "+1", refused: true}
  - expect: {players: {Alex: {life: 24}}}
