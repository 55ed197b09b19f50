format: 1
id: land-types-stay-within-the-commanders-colours
title: Wort's deck may hold Mountains and Forests, but no land that is also a Plains
rules:
  2026-04: ["903.5d"]
examples: ["903.5d-1"]
game: {variant: commander, step: pregame, decks: commander}
players:
  - name: Alex
    command: [{card: 'Wort, the Raidmother', commander: true}]
    library: [49 Mountain, 49 Forest, Taiga]
  - name: Bianca
    command: [{card: 'Wort, the Raidmother', commander: true}]
    library: [49 Mountain, 49 Forest, Plateau]
steps:
  - advance: upkeep
  - expect:
      players: {Alex: {deck_legal: true}, Bianca: {deck_legal: false}}
