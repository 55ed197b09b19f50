format: 1
id: two-partners-lead-one-deck
title: Two cards with partner may lead a deck of 100 that counts them both
rules:
  2026-04: ["702.124a", "702.124b", "702.124h"]
game: {variant: commander, decks: commander, step: pregame}
players:
  - name: Alex
    command: [{card: "Rograkh, Son of Rohgahh", commander: true}, {card: "Keleth, Sunmane Familiar", commander: true}]
    library: [98 Plains]
  - name: Bianca
    command: [{card: "Rograkh, Son of Rohgahh", commander: true}, {card: "Keleth, Sunmane Familiar", commander: true}]
    library: [99 Plains]
  - name: Carissa
    command: [{card: "Rograkh, Son of Rohgahh", commander: true}, {card: "Isamaru, Hound of Konda", commander: true}]
    library: [98 Plains]
steps:
  - advance: upkeep
  - expect:
      players:
        Alex: {deck_legal: true, command: 2}
        Bianca: {deck_legal: false}
        Carissa: {deck_legal: false}
