format: 1
id: partner-kinds-do-not-mix
title: Partner with pairs only the two named cards, and not one of them with plain partner
rules:
  2026-04: ["702.124f", "702.124j"]
game: {variant: commander, decks: commander, step: pregame}
players:
  - name: Alex
    command: [{card: "Pir, Imaginative Rascal", commander: true}, {card: "Toothy, Imaginary Friend", commander: true}]
    library: [98 Forest]
  - name: Bianca
    command: [{card: "Pir, Imaginative Rascal", commander: true}, {card: "Rograkh, Son of Rohgahh", commander: true}]
    library: [98 Forest]
steps:
  - advance: upkeep
  - expect:
      players: {Alex: {deck_legal: true}, Bianca: {deck_legal: false}}
