format: 1
id: planeswalker-that-can-be-a-commander
title: A planeswalker can be a commander only if it says so
rules:
  2026-04: ["903.3a"]
game: {variant: commander, step: pregame, decks: commander}
players:
  - name: Alex
    command: [{card: 'Freyalise, Llanowar''s Fury', commander: true}]
    library: [99 Forest]
  - name: Bianca
    command: [{card: Garruk Wildspeaker, commander: true}]
    library: [99 Forest]
steps:
  - advance: upkeep
  - expect:
      players: {Alex: {deck_legal: true}, Bianca: {deck_legal: false}}
