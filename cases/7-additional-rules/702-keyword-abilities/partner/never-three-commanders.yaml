format: 1
id: never-three-commanders
title: Three cards with partner can't all be commanders
rules:
  2026-04: ["702.124g"]
game: {variant: commander, decks: commander, step: pregame}
players:
  - name: Alex
    command: [{card: "Rograkh, Son of Rohgahh", commander: true}, {card: "Keleth, Sunmane Familiar", commander: true}]
    library: [98 Plains]
  - name: Bianca
    command: [{card: "Rograkh, Son of Rohgahh", commander: true}, {card: "Keleth, Sunmane Familiar", commander: true}, {card: Tymna the Weaver, commander: true}]
    library: [97 Plains]
steps:
  - advance: upkeep
  - expect:
      players: {Alex: {deck_legal: true}, Bianca: {deck_legal: false}}
