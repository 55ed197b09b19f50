format: 1
id: your-commander-is-either
title: Controlling either of two commanders is controlling your commander
rules:
  2026-04: ["702.124e"]
game: {variant: commander}
players:
  - name: Alex
    battlefield: [{card: "Keleth, Sunmane Familiar", commander: true}, {card: Tyrant's Familiar, as: dragon}]
    command: [{card: "Rograkh, Son of Rohgahh", commander: true}]
  - name: Bianca
steps:
  - expect:
      cards: {dragon: {power: 7, toughness: 7}}
