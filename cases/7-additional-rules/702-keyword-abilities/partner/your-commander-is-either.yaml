format: 1
id: your-commander-is-either
title: Controlling either of two commanders is controlling your commander
rules:
  2026-04: ["702.124e"]
game: {variant: commander}
players:
  - name: Alex
    battlefield: [{card: "Keleth, Sunmane Familiar", commander: true, as: horse}, {card: Tyrant's Familiar, as: dragon}]
    command: [{card: "Rograkh, Son of Rohgahh", commander: true, as: kobold}]
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain]
steps:
  - expect:
      cards: {dragon: {power: 7, toughness: 7}}
  - {cast: Shock, by: Bianca, targets: [horse]}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - expect:
      cards: {dragon: {power: 5}}
  - {cast: kobold, by: Alex}
  - resolve: all
  - expect:
      cards: {dragon: {power: 7}}
