format: 1
id: back-face-adds-to-colour-identity
title: Civilized Scholar is legal under a blue and red commander, and not under a blue one
rules:
  2026-04: ["903.4d"]
examples: ["903.4d-1"]
game: {variant: commander, step: pregame, decks: commander}
players:
  - name: Alex
    command: [{card: 'Niv-Mizzet, the Firemind', commander: true}]
    library: [98 Island, Civilized Scholar]
  - name: Bianca
    command: [{card: 'Talrand, Sky Summoner', commander: true}]
    library: [98 Island, Civilized Scholar]
steps:
  - advance: upkeep
  - expect:
      players: {Alex: {deck_legal: true}, Bianca: {deck_legal: false}}
