format: 1
id: spacecraft-commander-needs-a-size
title: A legendary Spacecraft can be a commander only if it has a power and toughness box
rules:
  2026-04: ["903.3"]
game: {variant: commander, step: pregame, decks: commander}
players:
  - name: Alex
    command: [{card: The Seriema, commander: true}]
    library: [99 Plains]
  - name: Bianca
    command: [{card: The Eternity Elevator, commander: true}]
    library: [99 Wastes]
steps:
  - advance: upkeep
  - expect:
      players: {Alex: {deck_legal: true}, Bianca: {deck_legal: false}}
