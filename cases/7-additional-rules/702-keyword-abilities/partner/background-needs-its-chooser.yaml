format: 1
id: background-needs-its-chooser
title: A Background is a commander only beside a card that chooses one
rules:
  2026-04: ["702.124k"]
game: {variant: commander, decks: commander, step: pregame}
players:
  - name: Alex
    command: [{card: "Wilson, Refined Grizzly", commander: true}, {card: Raised by Giants, commander: true}]
    library: [98 Forest]
  - name: Bianca
    command: [{card: "Rograkh, Son of Rohgahh", commander: true}, {card: Raised by Giants, commander: true}]
    library: [98 Forest]
steps:
  - advance: upkeep
  - expect:
      players: {Alex: {deck_legal: true}, Bianca: {deck_legal: false}}
