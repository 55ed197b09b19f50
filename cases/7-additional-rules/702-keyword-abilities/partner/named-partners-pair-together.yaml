format: 1
id: named-partners-pair-together
title: A named kind of partner pairs only with the same kind
rules:
  2026-04: ["702.124i"]
game: {variant: commander, decks: commander, step: pregame}
players:
  - name: Alex
    command: [{card: "Ellie, Vengeful Hunter", commander: true}, {card: "Joel, Resolute Survivor", commander: true}]
    library: [98 Swamp]
  - name: Bianca
    command: [{card: "Ellie, Vengeful Hunter", commander: true}, {card: "Rograkh, Son of Rohgahh", commander: true}]
    library: [98 Swamp]
steps:
  - advance: upkeep
  - expect:
      players: {Alex: {deck_legal: true}, Bianca: {deck_legal: false}}
